<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Laser job report</source>
        <translation>激光清障作业报告</translation>
    </message>
    <message>
        <source>The journal holds no jobs.</source>
        <translation>日志中没有作业。</translation>
    </message>
    <message>
        <source>Journal head</source>
        <translation>日志链头</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>No alarms</source>
        <translation>无报警</translation>
    </message>
    <message>
        <source>The journal is not intact</source>
        <translation>日志不完整</translation>
    </message>
    <message>
        <source>Periods in which firing was permitted</source>
        <translation>允许出光时段</translation>
    </message>
    <message>
        <source>Firing was never permitted.</source>
        <translation>从未允许出光。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起</translation>
    </message>
    <message>
        <source>To</source>
        <translation>止</translation>
    </message>
    <message>
        <source>Lasted</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>At least {time}; no end recorded</source>
        <translation>至少 {time}；未记录结束</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The picture is missing or was altered</source>
        <translation>图片缺失或已被改动</translation>
    </message>
    <message>
        <source>Acts and events</source>
        <translation>操作与事件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Integrity</source>
        <translation>完整性</translation>
    </message>
    <message>
        <source>This job&apos;s records and evidence match their hash chain.</source>
        <translation>本作业的记录和证据与哈希链一致。</translation>
    </message>
    <message>
        <source>Job head</source>
        <translation>作业链头</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>校验结果</translation>
    </message>
    <message>
        <source>Job id</source>
        <translation>作业编号</translation>
    </message>
    <message>
        <source>Report made</source>
        <translation>报告生成</translation>
    </message>
    <message>
        <source>Keep this report away from the laptop. If the journal is later rewritten or shortened, it will no longer contain these heads.</source>
        <translation>请将本报告与电脑分开保管。日志日后若被重写或截短，其中将不再含有以上链头。</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签字</translation>
    </message>
    <message>
        <source>Signed with a PIN</source>
        <translation>已用 PIN 签署</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Safety officer</source>
        <translation>安全员</translation>
    </message>
    <message>
        <source>{digest} (record {count}, laptop {laptop})</source>
        <translation>{digest}（第 {count} 条记录，电脑 {laptop}）</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>继电器</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>1 zone</source>
        <translation>1 个区域</translation>
    </message>
    <message>
        <source>{count} zones</source>
        <translation>{count} 个区域</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>发生时间</translation>
    </message>
    <message>
        <source>No end recorded</source>
        <translation>未记录结束</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>签署人</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>The frame that raised the alarm</source>
        <translation>触发报警的画面</translation>
    </message>
    <message>
        <source>Nearest picture: {camera}, {offset} s</source>
        <translation>时间最接近的画面：{camera}，{offset} 秒</translation>
    </message>
    <message>
        <source>No picture was recorded</source>
        <translation>未记录图片</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>第 {number} 页</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>作业准备</translation>
    </message>
    <message>
        <source>Set-up in force at the end</source>
        <translation>结束时的配置</translation>
    </message>
    <message>
        <source>Drill: the pictures came from the simulator or a recording.</source>
        <translation>演练：画面来自模拟场景或录像。</translation>
    </message>
    <message>
        <source>The relay was simulated, so no laser was interlocked.</source>
        <translation>继电器为模拟，未联锁任何激光器。</translation>
    </message>
    <message>
        <source>There was no laser camera, so the beam path was not watched.</source>
        <translation>没有激光摄像机，光路未受监视。</translation>
    </message>
    <message>
        <source>The monitor was not shut down cleanly. Its last moments may be missing.</source>
        <translation>监控未正常关闭，最后片刻的记录可能缺失。</translation>
    </message>
    <message>
        <source>The journal that this job was exported from was damaged.</source>
        <translation>导出本作业的日志已损坏。</translation>
    </message>
    <message>
        <source>No alarm reviewed yet</source>
        <translation>尚无已审核的报警</translation>
    </message>
    <message>
        <source>{share} of {count} reviewed</source>
        <translation>已审核 {count} 条中占 {share}</translation>
    </message>
    <message>
        <source>median {median}, slowest {slowest}</source>
        <translation>中位 {median}，最慢 {slowest}</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Last record on site</source>
        <translation>现场最后记录</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>作业结果</translation>
    </message>
    <message>
        <source>{total} in all · periods: {count}</source>
        <translation>共 {total} · {count} 个时段</translation>
    </message>
    <message>
        <source>Firing permitted</source>
        <translation>允许出光</translation>
    </message>
    <message>
        <source>Relay opened in</source>
        <translation>继电器断开用时</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未审核</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Job signed off</source>
        <translation>作业已签署</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚未签署</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Zone {number}</source>
        <translation>区域 {number}</translation>
    </message>
    <message>
        <source>Boresight</source>
        <translation>准星</translation>
    </message>
    <message>
        <source>{power_w} W · {wavelength_nm} nm · {divergence_mrad} mrad · aperture {aperture_mm} mm · stops in {stop_time_ms} ms</source>
        <translation>{power_w} W · {wavelength_nm} nm · {divergence_mrad} mrad · 口径 {aperture_mm} mm · 停光时间 {stop_time_ms} ms</translation>
    </message>
    <message>
        <source>Not known at this wavelength</source>
        <translation>此波长下未知</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光器</translation>
    </message>
    <message>
        <source>Eye hazard distance</source>
        <translation>眼危害距离</translation>
    </message>
    <message>
        <source>Separation margin</source>
        <translation>安全间距</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes} 分 {seconds} 秒</translation>
    </message>
    <message>
        <source>{time} ms</source>
        <translation>{time} 毫秒</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>tower {tower}</source>
        <translation>杆塔 {tower}</translation>
    </message>
    <message>
        <source>Unnamed job</source>
        <translation>未命名作业</translation>
    </message>
    <message>
        <source>Job bundles</source>
        <translation>作业包</translation>
    </message>
    <message>
        <source>Genuine</source>
        <translation>属实</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Altered record</source>
        <translation>被改动的记录</translation>
    </message>
    <message>
        <source>Removed record</source>
        <translation>被删除的记录</translation>
    </message>
    <message>
        <source>Altered evidence file</source>
        <translation>被改动的证据文件</translation>
    </message>
    <message>
        <source>Missing evidence file</source>
        <translation>缺失的证据文件</translation>
    </message>
    <message>
        <source>Row that disagrees with the records</source>
        <translation>与记录不符的数据行</translation>
    </message>
    <message>
        <source>Seal that is missing or does not match</source>
        <translation>封签缺失或不符</translation>
    </message>
    <message>
        <source>Broken seal, noted by record</source>
        <translation>封签曾被破坏，见记录</translation>
    </message>
    <message>
        <source>Missing, damaged or restructured database</source>
        <translation>数据库缺失、损坏或结构被改动</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>作业前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>作业后</translation>
    </message>
    <message>
        <source>Journal started</source>
        <translation>日志建立</translation>
    </message>
    <message>
        <source>Seal found broken</source>
        <translation>发现封签被破坏</translation>
    </message>
    <message>
        <source>Officer enrolled</source>
        <translation>安全员登记</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>PIN 错误</translation>
    </message>
    <message>
        <source>Bundle imported</source>
        <translation>导入作业包</translation>
    </message>
    <message>
        <source>Monitor started</source>
        <translation>监控启动</translation>
    </message>
    <message>
        <source>Monitor stopped</source>
        <translation>监控停止</translation>
    </message>
    <message>
        <source>Unclean shutdown, found at this start</source>
        <translation>本次启动时发现上次未正常关闭</translation>
    </message>
    <message>
        <source>Exported from a damaged journal</source>
        <translation>从已损坏的日志导出</translation>
    </message>
    <message>
        <source>Job details</source>
        <translation>作业信息</translation>
    </message>
    <message>
        <source>Job started</source>
        <translation>作业开始</translation>
    </message>
    <message>
        <source>Set-up applied</source>
        <translation>应用配置</translation>
    </message>
    <message>
        <source>Relay test</source>
        <translation>继电器测试</translation>
    </message>
    <message>
        <source>Zones confirmed</source>
        <translation>区域已确认</translation>
    </message>
    <message>
        <source>Walk test</source>
        <translation>走动测试</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>Job ended</source>
        <translation>作业结束</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>已布防</translation>
    </message>
    <message>
        <source>Permission extended</source>
        <translation>延长许可</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>Disarmed by a change</source>
        <translation>因更改而撤防</translation>
    </message>
    <message>
        <source>Request refused</source>
        <translation>请求被拒绝</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Program error</source>
        <translation>程序错误</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Alarm identified</source>
        <translation>报警原因已识别</translation>
    </message>
    <message>
        <source>Alarm ended</source>
        <translation>报警结束</translation>
    </message>
    <message>
        <source>Picture stored</source>
        <translation>图片已保存</translation>
    </message>
    <message>
        <source>Clip stored</source>
        <translation>录像已保存</translation>
    </message>
    <message>
        <source>Alarm reviewed</source>
        <translation>报警已审核</translation>
    </message>
    <message>
        <source>Clip pruned</source>
        <translation>录像已清理</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>杆塔</translation>
    </message>
    <message>
        <source>Work order</source>
        <translation>工作票</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>监护人</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>异物</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>导线</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Without the window</source>
        <translation>无窗口运行</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Relay in the laser&apos;s loop</source>
        <translation>继电器已接入激光联锁回路</translation>
    </message>
    <message>
        <source>Each camera is the one named</source>
        <translation>各摄像机与名称一致</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>清点人数</translation>
    </message>
    <message>
        <source>Beyond the target</source>
        <translation>目标后方</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Share of frames seen</source>
        <translation>检出帧占比</translation>
    </message>
    <message>
        <source>Smallest person (px)</source>
        <translation>最小人高（像素）</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败原因</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Contact feedback</source>
        <translation>触点反馈</translation>
    </message>
    <message>
        <source>Closed in</source>
        <translation>闭合用时</translation>
    </message>
    <message>
        <source>Opened in</source>
        <translation>断开用时</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>保持时间</translation>
    </message>
    <message>
        <source>Slowest answer</source>
        <translation>最慢应答</translation>
    </message>
    <message>
        <source>Dropped by itself in</source>
        <translation>自行断开用时</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>拒绝原因</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>All-clear given</source>
        <translation>已确认人员撤离</translation>
    </message>
    <message>
        <source>People unaccounted for</source>
        <translation>去向不明人数</translation>
    </message>
    <message>
        <source>Second name</source>
        <translation>第二确认人</translation>
    </message>
    <message>
        <source>Seen as</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>Program version</source>
        <translation>程序版本</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Crew member</source>
        <translation>班组成员</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>意见</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Replaces a detected box</source>
        <translation>替代检测框</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Fast detector</source>
        <translation>快速检测器</translation>
    </message>
    <message>
        <source>Thorough detector</source>
        <translation>精细检测器</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>Partly removed</source>
        <translation>部分清除</translation>
    </message>
    <message>
        <source>Not removed</source>
        <translation>未清除</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Undamaged</source>
        <translation>无损伤</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>有痕迹</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>有损伤</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>布防</translation>
    </message>
    <message>
        <source>Not clear</source>
        <translation>条件不满足</translation>
    </message>
    <message>
        <source>Not yet reset</source>
        <translation>尚未复位</translation>
    </message>
    <message>
        <source>Not tripped</source>
        <translation>未跳闸</translation>
    </message>
    <message>
        <source>Not yet acknowledged</source>
        <translation>尚未确认</translation>
    </message>
    <message>
        <source>All-clear needed</source>
        <translation>需确认人员撤离</translation>
    </message>
    <message>
        <source>The request came too late</source>
        <translation>请求已超时</translation>
    </message>
    <message>
        <source>Intruder</source>
        <translation>人员闯入</translation>
    </message>
    <message>
        <source>Drift onto an insulator</source>
        <translation>漂移到绝缘子</translation>
    </message>
    <message>
        <source>Camera failure</source>
        <translation>摄像机故障</translation>
    </message>
    <message>
        <source>Clean burn</source>
        <translation>正常烧除</translation>
    </message>
    <message>
        <source>Permitted</source>
        <translation>允许出光</translation>
    </message>
    <message>
        <source>Alarms found: {count}</source>
        <translation>找到 {count} 条报警</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>Wait for the work in hand to finish, or cancel it.</source>
        <translation>请等待当前任务完成，或将其取消。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>全部日期</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>指定日期…</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>全部原因</translation>
    </message>
    <message>
        <source>Any severity</source>
        <translation>全部级别</translation>
    </message>
    <message>
        <source>Any review</source>
        <translation>全部审核状态</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>全部作业</translation>
    </message>
    <message>
        <source>All but drills</source>
        <translation>不含演练</translation>
    </message>
    <message>
        <source>Drills only</source>
        <translation>仅演练</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>全部摄像机</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Comment on the job</source>
        <translation>对本作业的意见</translation>
    </message>
    <message>
        <source>Sign off job</source>
        <translation>签署作业</translation>
    </message>
    <message>
        <source>Save report (PDF)</source>
        <translation>保存报告（PDF）</translation>
    </message>
    <message>
        <source>Export bundle</source>
        <translation>导出作业包</translation>
    </message>
    <message>
        <source>Only {size} GB free</source>
        <translation>仅剩 {size} GB</translation>
    </message>
    <message>
        <source>{size} GB free</source>
        <translation>剩余 {size} GB</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>正在校验…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>A head printed on a report</source>
        <translation>报告上印的链头</translation>
    </message>
    <message>
        <source>Look for it</source>
        <translation>查找链头</translation>
    </message>
    <message>
        <source>Import bundles</source>
        <translation>导入作业包</translation>
    </message>
    <message>
        <source>Review the jobs of all crews together. Importing twice changes nothing.</source>
        <translation>集中审核各班组的作业。重复导入不会产生任何变化。</translation>
    </message>
    <message>
        <source>Other laptops</source>
        <translation>其他电脑</translation>
    </message>
    <message>
        <source>Training pictures</source>
        <translation>训练图片</translation>
    </message>
    <message>
        <source>Tables and reports follow the filters. Training pictures are those of all false alarms and waivers, ready for LabelImg.</source>
        <translation>表格和报告按当前筛选导出。训练图片取自全部误报和豁免，可直接用 LabelImg 打开。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Age in days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Reviewed clips older than (days)</source>
        <translation>超过此天数的已审核录像</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Not verified yet</source>
        <translation>尚未校验</translation>
    </message>
    <message>
        <source>The journal is intact</source>
        <translation>日志完整</translation>
    </message>
    <message>
        <source>Latest records outside any job</source>
        <translation>作业之外的最新记录</translation>
    </message>
    <message>
        <source>That head is on the chain. Verify too, to check the chain.</source>
        <translation>该链头在链上。请再执行校验，以检查整条链。</translation>
    </message>
    <message>
        <source>That head is not in this journal. It was rewritten or shortened, or the report came from another laptop.</source>
        <translation>本日志中没有该链头。日志已被重写或截短，或该报告来自另一台电脑。</translation>
    </message>
    <message>
        <source>Imported: {new} · already here: {old} · refused: {refused}</source>
        <translation>已导入：{new} · 已存在：{old} · 已拒绝：{refused}</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Pictures added</source>
        <translation>新增图片</translation>
    </message>
    <message>
        <source>Clips that can be deleted: {count} ({size} MB). Records and pictures stay.</source>
        <translation>可删除 {count} 段录像（{size} MB）。记录和图片仍会保留。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Clips deleted</source>
        <translation>已删除录像</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>Verify the journal</source>
        <translation>校验日志</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Journal NOT intact</source>
        <translation>日志不完整</translation>
    </message>
    <message>
        <source>Frame back</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Frame on</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Position in the clip</source>
        <translation>录像位置</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>No alarm chosen</source>
        <translation>未选择报警</translation>
    </message>
    <message>
        <source>The clip is missing or was altered</source>
        <translation>录像缺失或已被改动</translation>
    </message>
    <message>
        <source>No clip was recorded</source>
        <translation>未记录录像</translation>
    </message>
    <message>
        <source>Frame {number} of {count} · {offset} s</source>
        <translation>第 {number}/{count} 帧 · {offset} 秒</translation>
    </message>
    <message>
        <source>Alarms by cause</source>
        <translation>按原因统计报警</translation>
    </message>
    <message>
        <source>Alarms by hour of the day</source>
        <translation>按时段统计报警</translation>
    </message>
    <message>
        <source>Time to open the relay</source>
        <translation>继电器断开用时</translation>
    </message>
    <message>
        <source>Genuine (G)</source>
        <translation>属实（G）</translation>
    </message>
    <message>
        <source>False alarm (F)</source>
        <translation>误报（F）</translation>
    </message>
    <message>
        <source>Crew member concerned</source>
        <translation>涉及的班组成员</translation>
    </message>
    <message>
        <source>Sign and go to next (Enter)</source>
        <translation>签署并转到下一条（回车）</translation>
    </message>
    <message>
        <source>Every review of this alarm</source>
        <translation>本报警的全部审核</translation>
    </message>
    <message>
        <source>Give your name.</source>
        <translation>请输入姓名。</translation>
    </message>
    <message>
        <source>An officer of that name is already enrolled.</source>
        <translation>已有同名安全员登记。</translation>
    </message>
    <message>
        <source>Choose a PIN of at least 4 characters.</source>
        <translation>PIN 至少需要 4 位。</translation>
    </message>
    <message>
        <source>That name is new here. To enrol it, type the PIN once more.</source>
        <translation>该姓名尚未登记。如需登记，请再输入一次 PIN。</translation>
    </message>
    <message>
        <source>That PIN is wrong. Try again.</source>
        <translation>PIN 错误，请重试。</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Try again in 5 minutes.</source>
        <translation>PIN 错误次数过多，请 5 分钟后重试。</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>PIN again</source>
        <translation>再次输入 PIN 码</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Sign out {name}</source>
        <translation>退出 {name}</translation>
    </message>
    <message>
        <source>The two PINs differ. Type them again.</source>
        <translation>两次输入的 PIN 不一致，请重新输入。</translation>
    </message>
    <message>
        <source>Timeline of the job</source>
        <translation>作业时间轴</translation>
    </message>
    <message>
        <source>BeamWarden review</source>
        <translation>BeamWarden 审核</translation>
    </message>
    <message>
        <source>Intact at {time}</source>
        <translation>{time} 校验完整</translation>
    </message>
    <message>
        <source>Earthing confirmed</source>
        <translation>已确认接地</translation>
    </message>
    <message>
        <source>By</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Part of the journal cannot be read. Verify it to find the damage.</source>
        <translation>部分日志无法读取。请校验日志以找出损坏之处。</translation>
    </message>
    <message>
        <source>{file} is damaged or was altered ({why}). Ask the crew to export it again.</source>
        <translation>{file} 已损坏或被改动（{why}）。请让班组重新导出。</translation>
    </message>
    <message>
        <source>Type at least the first 16 characters of the head.</source>
        <translation>请至少输入链头的前 16 个字符。</translation>
    </message>
    <message>
        <source>Lamp check on the laser</source>
        <translation>激光器指示灯核对</translation>
    </message>
    <message>
        <source>clearance {heights} body heights</source>
        <translation>安全距离 {heights} 倍身高</translation>
    </message>
    <message>
        <source>Conduct watched</source>
        <translation>监视的违章行为</translation>
    </message>
    <message>
        <source>Live equipment</source>
        <translation>带电设备</translation>
    </message>
    <message>
        <source>Earthing point</source>
        <translation>接地点</translation>
    </message>
    <message>
        <source>Eyewear worn</source>
        <translation>已佩戴护目镜</translation>
    </message>
    <message>
        <source>Weather suitable</source>
        <translation>天气适宜</translation>
    </message>
    <message>
        <source>Nothing to harm beyond the target</source>
        <translation>目标后方无可伤及之物</translation>
    </message>
    <message>
        <source>No job was found.</source>
        <translation>未找到作业。</translation>
    </message>
    <message>
        <source>PIN changed</source>
        <translation>PIN 已更改</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>新 PIN</translation>
    </message>
    <message>
        <source>Change PIN</source>
        <translation>更改 PIN</translation>
    </message>
</context>
</TS>
