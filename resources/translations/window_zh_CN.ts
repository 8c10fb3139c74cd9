<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Interlock bypassed</source>
        <translation>联锁被旁路</translation>
    </message>
    <message>
        <source>The laser is emitting while the relay is open</source>
        <translation>继电器已断开，激光器仍在出光</translation>
    </message>
    <message>
        <source>Press the emergency stop. Remove any shorting plug and check the wiring.</source>
        <translation>按下急停按钮，拔掉短接插头并检查接线。</translation>
    </message>
    <message>
        <source>Relay stuck closed</source>
        <translation>继电器粘连</translation>
    </message>
    <message>
        <source>The relay&apos;s contact is stuck closed</source>
        <translation>继电器触点粘连，无法断开</translation>
    </message>
    <message>
        <source>Press the emergency stop and replace the relay.</source>
        <translation>按下急停按钮并更换继电器。</translation>
    </message>
    <message>
        <source>Emergency stop</source>
        <translation>急停</translation>
    </message>
    <message>
        <source>The emergency stop is pressed</source>
        <translation>急停按钮已按下</translation>
    </message>
    <message>
        <source>Find out who pressed it and why before you release it.</source>
        <translation>先查明由谁按下及其原因，再将其复位。</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>A person is in or near the zone</source>
        <translation>区域内或附近有人</translation>
    </message>
    <message>
        <source>Call them out, and watch them leave.</source>
        <translation>呼叫其撤离，并确认其已离开。</translation>
    </message>
    <message>
        <source>Person fallen</source>
        <translation>人员倒地</translation>
    </message>
    <message>
        <source>A person has fallen</source>
        <translation>有人倒地</translation>
    </message>
    <message>
        <source>Check on them at once.</source>
        <translation>立即前往查看。</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>车辆</translation>
    </message>
    <message>
        <source>A vehicle is in or near the zone</source>
        <translation>区域内或附近有车辆</translation>
    </message>
    <message>
        <source>Wait for it to leave, and hold back the traffic.</source>
        <translation>等待车辆驶离，并拦停后续车辆。</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>An animal is in or near the zone</source>
        <translation>区域内或附近有动物</translation>
    </message>
    <message>
        <source>Wait for it to leave.</source>
        <translation>等待其离开。</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>航空器</translation>
    </message>
    <message>
        <source>An aircraft is in the picture</source>
        <translation>画面中有航空器</translation>
    </message>
    <message>
        <source>Wait until the sky is clear.</source>
        <translation>等待其飞离。</translation>
    </message>
    <message>
        <source>Insulator</source>
        <translation>绝缘子</translation>
    </message>
    <message>
        <source>An insulator is in the zone</source>
        <translation>区域内有绝缘子</translation>
    </message>
    <message>
        <source>Aim away from it, redraw the zone, or outline it tightly under Zones.</source>
        <translation>调整瞄准方向、重画区域，或在“区域”页贴边勾画其轮廓。</translation>
    </message>
    <message>
        <source>Protected equipment</source>
        <translation>受保护设备</translation>
    </message>
    <message>
        <source>Protected equipment is in the zone</source>
        <translation>区域内有受保护设备</translation>
    </message>
    <message>
        <source>Aim away from it, or redraw the zone.</source>
        <translation>调整瞄准方向或重画区域。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>明火</translation>
    </message>
    <message>
        <source>There is fire in the zone</source>
        <translation>区域内有明火</translation>
    </message>
    <message>
        <source>Watch it. Put out anything that burns on the ground.</source>
        <translation>注意观察，扑灭地面上的燃烧物。</translation>
    </message>
    <message>
        <source>Lost from sight</source>
        <translation>目标消失</translation>
    </message>
    <message>
        <source>Someone was lost from sight in the zone</source>
        <translation>有人在区域内从画面中消失</translation>
    </message>
    <message>
        <source>They may be hidden. Find them and count heads.</source>
        <translation>此人可能被遮挡。找到此人并清点人数。</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动物体</translation>
    </message>
    <message>
        <source>Something is moving in the zone</source>
        <translation>区域内有物体移动</translation>
    </message>
    <message>
        <source>Look at the picture, and wait until it has gone.</source>
        <translation>查看画面，等待其离开。</translation>
    </message>
    <message>
        <source>Relay not answering</source>
        <translation>继电器无应答</translation>
    </message>
    <message>
        <source>The relay does not answer</source>
        <translation>继电器无应答</translation>
    </message>
    <message>
        <source>Check its power and cable, then test it under Job.</source>
        <translation>检查电源和线缆，然后在“作业”页测试。</translation>
    </message>
    <message>
        <source>Relay disobeys</source>
        <translation>继电器状态不符</translation>
    </message>
    <message>
        <source>The relay did not do as it was told</source>
        <translation>继电器未按指令动作</translation>
    </message>
    <message>
        <source>Press the emergency stop, then test the relay under Job.</source>
        <translation>按下急停按钮，然后在“作业”页测试继电器。</translation>
    </message>
    <message>
        <source>Laptop paused</source>
        <translation>电脑卡顿</translation>
    </message>
    <message>
        <source>The laptop paused, so the relay opened</source>
        <translation>电脑卡顿，继电器已断开</translation>
    </message>
    <message>
        <source>Close other programs, and turn off sleep.</source>
        <translation>关闭其他程序，并关闭睡眠功能。</translation>
    </message>
    <message>
        <source>Interlock restarting</source>
        <translation>联锁重启中</translation>
    </message>
    <message>
        <source>The interlock process stopped answering</source>
        <translation>联锁进程无应答</translation>
    </message>
    <message>
        <source>Wait for it to restart. If this repeats, save a diagnostics bundle.</source>
        <translation>等待其重启。如反复出现，请保存诊断包。</translation>
    </message>
    <message>
        <source>Window paused</source>
        <translation>窗口卡顿</translation>
    </message>
    <message>
        <source>This window stopped answering</source>
        <translation>本窗口曾无响应</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>关闭其他程序。</translation>
    </message>
    <message>
        <source>Journal cannot be written</source>
        <translation>日志无法写入</translation>
    </message>
    <message>
        <source>The journal cannot be written</source>
        <translation>日志无法写入</translation>
    </message>
    <message>
        <source>Free some disk space, and check that the disk is not read-only.</source>
        <translation>清理磁盘空间，并确认磁盘不是只读。</translation>
    </message>
    <message>
        <source>Journal not answering</source>
        <translation>日志无应答</translation>
    </message>
    <message>
        <source>The journal does not answer</source>
        <translation>日志进程无应答</translation>
    </message>
    <message>
        <source>Wait a moment. If it lasts, check the disk.</source>
        <translation>请稍候。如持续出现，请检查磁盘。</translation>
    </message>
    <message>
        <source>Camera offline</source>
        <translation>摄像机离线</translation>
    </message>
    <message>
        <source>The camera is not connected</source>
        <translation>摄像机未连接</translation>
    </message>
    <message>
        <source>Check its power and cable. It reconnects by itself.</source>
        <translation>检查电源和线缆，恢复后会自动重连。</translation>
    </message>
    <message>
        <source>No new picture</source>
        <translation>画面中断</translation>
    </message>
    <message>
        <source>The camera&apos;s pictures have stopped</source>
        <translation>摄像机画面中断</translation>
    </message>
    <message>
        <source>Check its power and cable.</source>
        <translation>检查电源和线缆。</translation>
    </message>
    <message>
        <source>Picture frozen</source>
        <translation>画面冻结</translation>
    </message>
    <message>
        <source>The picture is frozen</source>
        <translation>画面已冻结</translation>
    </message>
    <message>
        <source>Switch the camera off and on.</source>
        <translation>将摄像机断电重启。</translation>
    </message>
    <message>
        <source>Picture delayed</source>
        <translation>画面延迟</translation>
    </message>
    <message>
        <source>The picture arrives late</source>
        <translation>画面延迟过大</translation>
    </message>
    <message>
        <source>Use a cable, or lower the camera&apos;s resolution or bit rate.</source>
        <translation>改用有线连接，或降低分辨率、码率。</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>处理过慢</translation>
    </message>
    <message>
        <source>The pictures are not being checked fast enough</source>
        <translation>画面检测速度不足</translation>
    </message>
    <message>
        <source>Plug in the laptop, and see Diagnostics for what to reduce.</source>
        <translation>接通电脑电源，并在“诊断”页查看应降低哪些负载。</translation>
    </message>
    <message>
        <source>Too dark</source>
        <translation>画面过暗</translation>
    </message>
    <message>
        <source>The picture is too dark</source>
        <translation>画面过暗</translation>
    </message>
    <message>
        <source>Take off the lens cap, or wait for daylight.</source>
        <translation>取下镜头盖，或等待天亮。</translation>
    </message>
    <message>
        <source>Dazzled</source>
        <translation>强光致盲</translation>
    </message>
    <message>
        <source>The camera is dazzled</source>
        <translation>摄像机受强光照射</translation>
    </message>
    <message>
        <source>Shade the lens, or turn the camera away from the sun.</source>
        <translation>为镜头遮光，或避开太阳方向。</translation>
    </message>
    <message>
        <source>Lens covered</source>
        <translation>镜头被遮挡</translation>
    </message>
    <message>
        <source>The lens is covered</source>
        <translation>镜头被遮挡</translation>
    </message>
    <message>
        <source>Clear whatever is in front of the camera.</source>
        <translation>移开摄像机前的遮挡物。</translation>
    </message>
    <message>
        <source>Picture blurred</source>
        <translation>画面模糊</translation>
    </message>
    <message>
        <source>The picture is blurred</source>
        <translation>画面模糊</translation>
    </message>
    <message>
        <source>Wipe the lens and focus the camera.</source>
        <translation>擦拭镜头并重新对焦。</translation>
    </message>
    <message>
        <source>Picture size changed</source>
        <translation>画面尺寸改变</translation>
    </message>
    <message>
        <source>The camera&apos;s picture changed size</source>
        <translation>摄像机画面尺寸已改变</translation>
    </message>
    <message>
        <source>Check the zones against the picture, and confirm them under Zones.</source>
        <translation>在“区域”页对照画面核对并确认区域。</translation>
    </message>
    <message>
        <source>Camera moved</source>
        <translation>摄像机被移动</translation>
    </message>
    <message>
        <source>The camera has moved off its zones</source>
        <translation>摄像机已偏离原区域</translation>
    </message>
    <message>
        <source>Steady the tripod, then check and confirm the zones under Zones.</source>
        <translation>固定三脚架，然后在“区域”页核对并确认区域。</translation>
    </message>
    <message>
        <source>Turning too fast</source>
        <translation>转动过快</translation>
    </message>
    <message>
        <source>The laser is turning too fast</source>
        <translation>激光器转动过快</translation>
    </message>
    <message>
        <source>Turn it more slowly.</source>
        <translation>放慢转动速度。</translation>
    </message>
    <message>
        <source>Zooming</source>
        <translation>正在变焦</translation>
    </message>
    <message>
        <source>The camera is zooming</source>
        <translation>摄像机正在变焦</translation>
    </message>
    <message>
        <source>Finish zooming, then check the zone.</source>
        <translation>变焦结束后核对区域。</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>未画区域</translation>
    </message>
    <message>
        <source>The camera has no zone</source>
        <translation>摄像机尚未画区域</translation>
    </message>
    <message>
        <source>Draw one under Zones.</source>
        <translation>请在“区域”页绘制。</translation>
    </message>
    <message>
        <source>Being edited</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>The set-up is being changed</source>
        <translation>正在修改设置</translation>
    </message>
    <message>
        <source>Save or discard the change.</source>
        <translation>请保存或放弃修改。</translation>
    </message>
    <message>
        <source>Crosshair outside zone</source>
        <translation>准星在区域外</translation>
    </message>
    <message>
        <source>The crosshair is outside the irradiation zone</source>
        <translation>准星位于照射区之外</translation>
    </message>
    <message>
        <source>Under Zones, draw the zone round the crosshair.</source>
        <translation>在“区域”页围绕准星绘制照射区。</translation>
    </message>
    <message>
        <source>Outline lost</source>
        <translation>轮廓丢失</translation>
    </message>
    <message>
        <source>An outline has lost its equipment</source>
        <translation>轮廓已跟丢所保护的设备</translation>
    </message>
    <message>
        <source>Under Zones, clear the outlines and draw them again.</source>
        <translation>在“区域”页清除轮廓后重新勾画。</translation>
    </message>
    <message>
        <source>Detector failed</source>
        <translation>检测器故障</translation>
    </message>
    <message>
        <source>A detector has failed</source>
        <translation>检测器发生故障</translation>
    </message>
    <message>
        <source>Zone not yet checked</source>
        <translation>区域待复检</translation>
    </message>
    <message>
        <source>The zone is waiting for its thorough check</source>
        <translation>区域正在等待精细检测</translation>
    </message>
    <message>
        <source>Wait a moment. If it lasts, see Diagnostics.</source>
        <translation>请稍候。如持续出现，请查看“诊断”页。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Starting the cameras and detectors</source>
        <translation>正在启动摄像机和检测器</translation>
    </message>
    <message>
        <source>Wait a moment.</source>
        <translation>请稍候。</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>正在确认</translation>
    </message>
    <message>
        <source>Making sure that the zones stay clear</source>
        <translation>正在确认区域持续无异常</translation>
    </message>
    <message>
        <source>Wait two seconds.</source>
        <translation>请等待两秒。</translation>
    </message>
    <message>
        <source>Too close</source>
        <translation>距离过近</translation>
    </message>
    <message>
        <source>Someone is too close to live equipment</source>
        <translation>有人距带电设备过近</translation>
    </message>
    <message>
        <source>Call them back.</source>
        <translation>呼叫其后退。</translation>
    </message>
    <message>
        <source>Not earthed</source>
        <translation>未接地</translation>
    </message>
    <message>
        <source>Someone is working with no earthing in sight</source>
        <translation>有人作业但未见接地措施</translation>
    </message>
    <message>
        <source>Check that the earthing is in place.</source>
        <translation>检查接地是否到位。</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>攀爬</translation>
    </message>
    <message>
        <source>Someone is climbing</source>
        <translation>有人正在攀爬</translation>
    </message>
    <message>
        <source>Check that they are meant to be there.</source>
        <translation>核实其是否获准登高。</translation>
    </message>
    <message>
        <source>No helmet</source>
        <translation>未戴安全帽</translation>
    </message>
    <message>
        <source>Someone has no helmet</source>
        <translation>有人未戴安全帽</translation>
    </message>
    <message>
        <source>Tell them to put one on.</source>
        <translation>提醒其穿上反光衣。</translation>
    </message>
    <message>
        <source>No vest</source>
        <translation>未穿反光衣</translation>
    </message>
    <message>
        <source>Someone has no high-visibility vest</source>
        <translation>有人未穿反光衣</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>杆塔</translation>
    </message>
    <message>
        <source>A tower or pole is in the zone</source>
        <translation>区域内有杆塔</translation>
    </message>
    <message>
        <source>Keep the beam on the target.</source>
        <translation>保持光束对准目标。</translation>
    </message>
    <message>
        <source>Permission lapsed</source>
        <translation>许可已到期</translation>
    </message>
    <message>
        <source>Permission ran out</source>
        <translation>出光许可已到期</translation>
    </message>
    <message>
        <source>Arm again to carry on.</source>
        <translation>如需继续，请重新布防。</translation>
    </message>
    <message>
        <source>Disk nearly full</source>
        <translation>磁盘将满</translation>
    </message>
    <message>
        <source>The disk is nearly full</source>
        <translation>磁盘空间即将用尽</translation>
    </message>
    <message>
        <source>Free some space before the next job.</source>
        <translation>请在下次作业前清理空间。</translation>
    </message>
    <message>
        <source>Conduct not watched</source>
        <translation>行为监测已暂停</translation>
    </message>
    <message>
        <source>A fall may go unseen</source>
        <translation>可能漏报人员倒地</translation>
    </message>
    <message>
        <source>Watch the crew yourself. Steady the tripod, and close other programs.</source>
        <translation>请人工监护作业人员，稳固三脚架并关闭其他程序。</translation>
    </message>
    <message>
        <source>Battery low</source>
        <translation>电量低</translation>
    </message>
    <message>
        <source>The laptop&apos;s battery is low</source>
        <translation>电脑电量不足</translation>
    </message>
    <message>
        <source>Plug it in.</source>
        <translation>请接通电源。</translation>
    </message>
    <message>
        <source>Zone {number} blocked</source>
        <translation>区域 {number} 受阻</translation>
    </message>
    <message>
        <source>Zone {number}</source>
        <translation>区域 {number}</translation>
    </message>
    <message>
        <source>Caused the trip</source>
        <translation>跳闸原因</translation>
    </message>
    <message>
        <source>{camera}, zone {number}</source>
        <translation>{camera}，区域 {number}</translation>
    </message>
    <message>
        <source>{text} ({place})</source>
        <translation>{text}（{place}）</translation>
    </message>
    <message>
        <source>INHIBITED</source>
        <translation>禁止出光</translation>
    </message>
    <message>
        <source>READY</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>PERMITTED</source>
        <translation>允许出光</translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation>已跳闸</translation>
    </message>
    <message>
        <source>Trip</source>
        <translation>跳闸</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Laser camera</source>
        <translation>激光同轴摄像机</translation>
    </message>
    <message>
        <source>Site camera</source>
        <translation>现场摄像机</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>鸟巢</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>薄膜</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>{distance} m</source>
        <translation>{distance} 米</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Acknowledged, still present</source>
        <translation>已确认，仍存在</translation>
    </message>
    <message>
        <source>Over, not acknowledged</source>
        <translation>已结束，未确认</translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>No alarms in this job</source>
        <translation>本次作业暂无报警</translation>
    </message>
    <message>
        <source>Everyone is accounted for: reset</source>
        <translation>人员已全部清点，复位</translation>
    </message>
    <message>
        <source>Someone was not seen leaving the zone</source>
        <translation>有人未被看到离开区域</translation>
    </message>
    <message>
        <source>Not seen leaving: {count}. They may be hidden. Find them, and count heads.</source>
        <translation>未见离开：{count} 人。他们可能被遮挡，请找到他们并清点人数。</translation>
    </message>
    <message>
        <source>Last seen by {camera}</source>
        <translation>{camera} 拍到的最后画面</translation>
    </message>
    <message>
        <source>STOP (Esc)</source>
        <translation>停止 (Esc)</translation>
    </message>
    <message>
        <source>SIMULATED RELAY: it cannot stop a laser</source>
        <translation>模拟继电器：不能切断激光</translation>
    </message>
    <message>
        <source>No laser camera: the beam path is not watched</source>
        <translation>无激光同轴摄像机：光路未受监视</translation>
    </message>
    <message>
        <source>Eye hazard {eye}</source>
        <translation>眼危害距离 {eye}</translation>
    </message>
    <message>
        <source>seconds ago</source>
        <translation>秒前</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Frame age (ms)</source>
        <translation>画面时延（毫秒）</translation>
    </message>
    <message>
        <source>Thorough detector (ms)</source>
        <translation>精细检测器（毫秒）</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动检测</translation>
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
        <source>Worst frame age</source>
        <translation>最大画面时延</translation>
    </message>
    <message>
        <source>Worst response</source>
        <translation>最长响应时间</translation>
    </message>
    <message>
        <source>Save a diagnostics bundle…</source>
        <translation>保存诊断包…</translation>
    </message>
    <message>
        <source>This laptop keeps up.</source>
        <translation>本机性能满足要求。</translation>
    </message>
    <message>
        <source>No camera has been timed yet.</source>
        <translation>尚无摄像机计时数据。</translation>
    </message>
    <message>
        <source>Worst response is the worst frame age plus the laser&apos;s stop time. The camera&apos;s own delay and the relay&apos;s come on top.</source>
        <translation>最长响应时间为最大画面时延加激光器停光时间，不含摄像机和继电器自身的延迟。</translation>
    </message>
    <message>
        <source>Save a diagnostics bundle</source>
        <translation>保存诊断包</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>已保存 {path}</translation>
    </message>
    <message>
        <source>{time} ms</source>
        <translation>{time} 毫秒</translation>
    </message>
    <message>
        <source>{camera} sends too few frames. Set it to 15 a second or more.</source>
        <translation>{camera} 帧率过低，请设为每秒 15 帧以上。</translation>
    </message>
    <message>
        <source>Set {camera} to 1280×720.</source>
        <translation>请将 {camera} 设为 1280×720。</translation>
    </message>
    <message>
        <source>Draw fewer or smaller zones.</source>
        <translation>请减少区域数量或缩小区域。</translation>
    </message>
    <message>
        <source>If that is not enough, do without one site camera.</source>
        <translation>如仍不够，请减少一台现场摄像机。</translation>
    </message>
    <message>
        <source>Plug the laptop in, use its fastest power mode, and close other programs.</source>
        <translation>请接通电源，选择高性能电源模式，并关闭其他程序。</translation>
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
        <source>Leave training</source>
        <translation>退出训练</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>NO PICTURE</source>
        <translation>无画面</translation>
    </message>
    <message>
        <source>The relay test closes the contact</source>
        <translation>继电器测试会闭合触点</translation>
    </message>
    <message>
        <source>TESTING</source>
        <translation>测试中</translation>
    </message>
    <message>
        <source>No camera is watching</source>
        <translation>没有摄像机在监视</translation>
    </message>
    <message>
        <source>Set up a job to begin.</source>
        <translation>请先建立作业。</translation>
    </message>
    <message>
        <source>The zones are clear</source>
        <translation>各区域无异常</translation>
    </message>
    <message>
        <source>Press Arm to permit firing.</source>
        <translation>按“布防”以允许出光。</translation>
    </message>
    <message>
        <source>Refused. {why}. {remedy}</source>
        <translation>已拒绝。{why}。{remedy}</translation>
    </message>
    <message>
        <source>Refused. Acknowledge and reset the trip first.</source>
        <translation>已拒绝。请先确认并复位跳闸。</translation>
    </message>
    <message>
        <source>There is no trip to reset.</source>
        <translation>没有需要复位的跳闸。</translation>
    </message>
    <message>
        <source>Refused. Acknowledge the trip first.</source>
        <translation>已拒绝。请先确认跳闸。</translation>
    </message>
    <message>
        <source>That did not go through. Press it again.</source>
        <translation>操作未生效，请再按一次。</translation>
    </message>
    <message>
        <source>{remedy} Also: {others}</source>
        <translation>{remedy}另有：{others}</translation>
    </message>
    <message>
        <source>The laser is emitting</source>
        <translation>激光器正在出光</translation>
    </message>
    <message>
        <source>The laser may fire</source>
        <translation>激光器可以出光</translation>
    </message>
    <message>
        <source>Permission lapses in {time}, unless you press Extend.</source>
        <translation>许可将在 {time} 后到期，按“延长”可续期。</translation>
    </message>
    <message>
        <source>Stopped by: {cause}</source>
        <translation>跳闸原因：{cause}</translation>
    </message>
    <message>
        <source>The cause has gone. Press Acknowledge, then Reset.</source>
        <translation>原因已消除。请按“确认”，再按“复位”。</translation>
    </message>
    <message>
        <source>The cause has gone. Press Reset.</source>
        <translation>原因已消除。请按“复位”。</translation>
    </message>
    <message>
        <source>{why}. {remedy}</source>
        <translation>{why}。{remedy}</translation>
    </message>
    <message>
        <source>Quick start</source>
        <translation>快速入门</translation>
    </message>
    <message>
        <source>Kit and cabling</source>
        <translation>器材与接线</translation>
    </message>
    <message>
        <source>Operator&apos;s guide</source>
        <translation>操作员指南</translation>
    </message>
    <message>
        <source>Officer&apos;s guide</source>
        <translation>安全员指南</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>消音</translation>
    </message>
    <message>
        <source>Not a person…</source>
        <translation>不是人…</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>置顶条</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>布防</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>End job</source>
        <translation>结束作业</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>全屏 (F11)</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Go to the first page</source>
        <translation>返回首页</translation>
    </message>
    <message>
        <source>For training, another site file, or a trial.</source>
        <translation>可进入训练、打开其他现场文件或试用。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Site file</source>
        <translation>现场文件</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Changes are not being saved to a file.</source>
        <translation>修改不会保存到文件。</translation>
    </message>
    <message>
        <source>Site files</source>
        <translation>现场文件</translation>
    </message>
    <message>
        <source>Save the site file</source>
        <translation>保存现场文件</translation>
    </message>
    <message>
        <source>End this job first.</source>
        <translation>请先结束本次作业。</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>We have both counted everyone, and this is no person</source>
        <translation>我们两人均已清点人数，确认这不是人</translation>
    </message>
    <message>
        <source>It is no longer seen, or can no longer be waived.</source>
        <translation>该目标已消失，或已不能豁免。</translation>
    </message>
    <message>
        <source>Show another</source>
        <translation>查看下一个</translation>
    </message>
    <message>
        <source>Waive this one object</source>
        <translation>仅豁免此目标</translation>
    </message>
    <message>
        <source>A cartoon kite or a bush can look like a person. A waiver covers this one object until the job ends, and is journalled with its picture. Anyone else still trips.</source>
        <translation>卡通风筝或灌木可能被误认为人。豁免仅针对这一个目标，作业结束即失效，并连同图片记入日志。其他人员仍会引起跳闸。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>见证人</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>清点人数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Is this a person?</source>
        <translation>这是人吗？</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Show picture</source>
        <translation>显示画面</translation>
    </message>
    <message>
        <source>Save camera</source>
        <translation>保存摄像机</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The laser camera looks along the beam. Up to three site cameras watch the ground.</source>
        <translation>激光同轴摄像机沿光束方向观察，最多三台现场摄像机监视地面。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Fill in the form, then press Show picture.</source>
        <translation>填写后按“显示画面”。</translation>
    </message>
    <message>
        <source>+ Add a camera</source>
        <translation>+ 添加摄像机</translation>
    </message>
    <message>
        <source>Camera {number}</source>
        <translation>摄像机 {number}</translation>
    </message>
    <message>
        <source>Enter the camera&apos;s address, or choose a USB camera or a file.</source>
        <translation>请输入摄像机地址，或选择 USB 摄像机、视频文件。</translation>
    </message>
    <message>
        <source>Give each camera a name of its own.</source>
        <translation>请为每台摄像机取不同的名称。</translation>
    </message>
    <message>
        <source>That camera has already been added.</source>
        <translation>该摄像机已添加。</translation>
    </message>
    <message>
        <source>There can be one laser camera and three site cameras.</source>
        <translation>最多一台激光同轴摄像机和三台现场摄像机。</translation>
    </message>
    <message>
        <source>A recording may not drive a real relay. Use live cameras only.</source>
        <translation>录像不能驱动真实继电器，请只使用实时摄像机。</translation>
    </message>
    <message>
        <source>The interlock lamp followed the relay test, and now shows open</source>
        <translation>联锁指示灯随继电器测试变化，当前显示断开</translation>
    </message>
    <message>
        <source>Someone waved at each camera, and it is the one named here</source>
        <translation>已向每台摄像机挥手，画面与名称一致</translation>
    </message>
    <message>
        <source>Everyone is counted, briefed, and outside the zones</source>
        <translation>全体人员已清点、已交底，且在区域之外</translation>
    </message>
    <message>
        <source>Everyone wears eyewear rated for this laser</source>
        <translation>全体人员已佩戴适用于本激光器的防护镜</translation>
    </message>
    <message>
        <source>No rain, fog, thunder or strong wind</source>
        <translation>无雨、雾、雷电或大风</translation>
    </message>
    <message>
        <source>Nothing that the beam could harm lies beyond the target</source>
        <translation>目标后方没有可能被光束伤及的人或物</translation>
    </message>
    <message>
        <source>For example: open sky, no flight path</source>
        <translation>例如：开阔天空，无航线</translation>
    </message>
    <message>
        <source>Beyond the target</source>
        <translation>目标后方</translation>
    </message>
    <message>
        <source>Check each of these now</source>
        <translation>请逐项检查</translation>
    </message>
    <message>
        <source>Your answers go into the journal.</source>
        <translation>检查结果将记入日志。</translation>
    </message>
    <message>
        <source>Tick every check, and say what lies beyond the target.</source>
        <translation>请勾选所有检查项，并填写目标后方的情况。</translation>
    </message>
    <message>
        <source>For example: 220 kV East Ridge II</source>
        <translation>例如：220 千伏东岭二线</translation>
    </message>
    <message>
        <source>For example: 47 to 48</source>
        <translation>例如：47 至 48 号</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Tower or span</source>
        <translation>杆塔或档距</translation>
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
        <source>Where is the job, and who works it?</source>
        <translation>作业地点和人员</translation>
    </message>
    <message>
        <source>These details head the job&apos;s report.</source>
        <translation>这些信息将列在作业报告开头。</translation>
    </message>
    <message>
        <source>Enter the line, the tower and the operator&apos;s name.</source>
        <translation>请填写线路、杆塔和操作员姓名。</translation>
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
        <source>Sign and end the job</source>
        <translation>签名并结束作业</translation>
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
        <source>Signed by</source>
        <translation>签署人</translation>
    </message>
    <message>
        <source>Before: at the first arming</source>
        <translation>作业前：首次布防时</translation>
    </message>
    <message>
        <source>After: now</source>
        <translation>作业后：当前</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>继续作业</translation>
    </message>
    <message>
        <source>The job was never armed.</source>
        <translation>本次作业未曾布防。</translation>
    </message>
    <message>
        <source>Choose the outcome and the conductor&apos;s condition, and sign.</source>
        <translation>请选择作业结果和导线状况，并签名。</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一项作业</translation>
    </message>
    <message>
        <source>The job is ended and recorded</source>
        <translation>作业已结束并记录</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>The report is in {path}</source>
        <translation>报告已保存到 {path}</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>It cannot be saved there. Choose another place.</source>
        <translation>无法保存到该位置，请另选位置。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>Full divergence</source>
        <translation>发散角（全角）</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>出光口径</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>停光时间</translation>
    </message>
    <message>
        <source>How far a person can walk and reach before the beam stops. Zones allow for it.</source>
        <translation>光束停止前人员可能走动和伸手的距离，区域判断已计入。</translation>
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
        <source>What does the laser&apos;s data plate say?</source>
        <translation>激光器铭牌参数</translation>
    </message>
    <message>
        <source>Next confirms that these figures are this laser&apos;s own.</source>
        <translation>按“下一步”即确认以上为本激光器的参数。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No exposure limit is held for this wavelength. Take the maker&apos;s figure.</source>
        <translation>没有该波长的照射限值，请以厂家数据为准。</translation>
    </message>
    <message>
        <source>An estimate. The beam can blind this far, well beyond what any camera sees.</source>
        <translation>估算值。光束在此距离内可致盲，远超摄像机的监视范围。</translation>
    </message>
    <message>
        <source>Test the relay</source>
        <translation>测试继电器</translation>
    </message>
    <message>
        <source>A simulated relay cannot stop a laser. It arms without the other steps.</source>
        <translation>模拟继电器不能切断激光，无需完成其他步骤即可布防。</translation>
    </message>
    <message>
        <source>Which relay is in the laser&apos;s loop?</source>
        <translation>联锁回路中的继电器</translation>
    </message>
    <message>
        <source>A real relay must pass its test at the start of every job.</source>
        <translation>每次作业开始时，真实继电器都必须通过测试。</translation>
    </message>
    <message>
        <source>Passed today.</source>
        <translation>今日已通过测试。</translation>
    </message>
    <message>
        <source>Enter the relay&apos;s port or IP address.</source>
        <translation>请输入继电器的串口或 IP 地址。</translation>
    </message>
    <message>
        <source>These relay settings cannot be used</source>
        <translation>继电器设置无法使用</translation>
    </message>
    <message>
        <source>Passed. It opens in {open} ms when told, and in {drop} ms if the laptop hangs.</source>
        <translation>测试通过。收到指令后 {open} 毫秒断开；电脑死机时 {drop} 毫秒自行断开。</translation>
    </message>
    <message>
        <source>Not wired</source>
        <translation>未接线</translation>
    </message>
    <message>
        <source>Simulated (for training and trials)</source>
        <translation>模拟（用于训练和试用）</translation>
    </message>
    <message>
        <source>Modbus pulse board (Waveshare)</source>
        <translation>Modbus 闪开继电器板（微雪）</translation>
    </message>
    <message>
        <source>Modbus module with a watchdog</source>
        <translation>带看门狗的 Modbus 模块</translation>
    </message>
    <message>
        <source>Serial heartbeat to a watchdog relay</source>
        <translation>串口心跳加看门狗继电器</translation>
    </message>
    <message>
        <source>COM3, or an IP address</source>
        <translation>COM3 或 IP 地址</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Port or serial number</source>
        <translation>串口或序列号</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>继电器板</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>品牌</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Wiring and bus settings</source>
        <translation>接线与总线设置</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>波特率</translation>
    </message>
    <message>
        <source>Interlock channel</source>
        <translation>联锁通道</translation>
    </message>
    <message>
        <source>Beacon channel</source>
        <translation>警示灯通道</translation>
    </message>
    <message>
        <source>Feedback input</source>
        <translation>反馈输入</translation>
    </message>
    <message>
        <source>Emergency stop input</source>
        <translation>急停输入</translation>
    </message>
    <message>
        <source>Emission input</source>
        <translation>出光输入</translation>
    </message>
    <message>
        <source>Its series channel</source>
        <translation>辅助板串联通道</translation>
    </message>
    <message>
        <source>Its beacon channel</source>
        <translation>辅助板警示灯通道</translation>
    </message>
    <message>
        <source>Modbus unit</source>
        <translation>Modbus 站号</translation>
    </message>
    <message>
        <source>Second board</source>
        <translation>辅助板</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Hikvision</source>
        <translation>海康威视</translation>
    </message>
    <message>
        <source>Dahua</source>
        <translation>大华</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>安讯士</translation>
    </message>
    <message>
        <source>Other (whole address)</source>
        <translation>其他（完整地址）</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation>选择视频</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No USB camera found</source>
        <translation>未找到 USB 摄像机</translation>
    </message>
    <message>
        <source>USB camera {number}</source>
        <translation>USB 摄像机 {number}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Send someone to the zone&apos;s farthest corner, then press Start. Have them walk to every corner and stand still once. Press Finish before they leave the zone.</source>
        <translation>请一人站到区域最远的角上，然后按“开始”。让其走遍各个角，并静止站立一次。在其离开区域前按“完成”。</translation>
    </message>
    <message>
        <source>Send the drill&apos;s walker in</source>
        <translation>让演练人员走入</translation>
    </message>
    <message>
        <source>A zone that cannot see the walker cannot be armed.</source>
        <translation>看不到测试人员的区域不能布防。</translation>
    </message>
    <message>
        <source>Every exclusion zone must pass its walk test.</source>
        <translation>每个禁入区都必须通过走动测试。</translation>
    </message>
    <message>
        <source>There is no exclusion zone to walk.</source>
        <translation>没有需要测试的禁入区。</translation>
    </message>
    <message>
        <source>Walking. Seen as a person in {share} of frames.</source>
        <translation>测试中。{share} 的画面识别为人员。</translation>
    </message>
    <message>
        <source>The picture was lost. Start again.</source>
        <translation>画面中断，请重新开始。</translation>
    </message>
    <message>
        <source>Not walked</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Passed. At their smallest, the walker was {height} px tall.</source>
        <translation>通过。测试人员在画面中最小高 {height} 像素。</translation>
    </message>
    <message>
        <source>Failed: the zone showed clear. If the walker was in it, move the camera closer.</source>
        <translation>未通过：区域曾显示无人。如测试人员当时在区域内，请将摄像机移近。</translation>
    </message>
    <message>
        <source>Failed: the walker was too often not known for a person. Move the camera closer.</source>
        <translation>未通过：测试人员多次未被识别为人。请将摄像机移近。</translation>
    </message>
    <message>
        <source>Start a job</source>
        <translation>开始作业</translation>
    </message>
    <message>
        <source>Demo and training</source>
        <translation>演示与训练</translation>
    </message>
    <message>
        <source>Webcam</source>
        <translation>USB 摄像头</translation>
    </message>
    <message>
        <source>Video file</source>
        <translation>视频文件</translation>
    </message>
    <message>
        <source>Camera address</source>
        <translation>摄像机地址</translation>
    </message>
    <message>
        <source>It watches the beam path and the ground, and opens the laser&apos;s interlock when a person, vehicle or insulator is in a zone, or anything is in doubt.</source>
        <translation>监视光路和地面。区域内出现人员、车辆或绝缘子，或有任何疑问时，立即断开激光器联锁。</translation>
    </message>
    <message>
        <source>Seven guided steps, from the job&apos;s details to the last checks.</source>
        <translation>七步引导，从作业信息到作业前检查。</translation>
    </message>
    <message>
        <source>Or try it out, with a simulated relay</source>
        <translation>或使用模拟继电器试用</translation>
    </message>
    <message>
        <source>Open a site file…</source>
        <translation>打开现场文件…</translation>
    </message>
    <message>
        <source>Open a site file</source>
        <translation>打开现场文件</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>作业信息</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>继电器</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光器</translation>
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
        <source>Move the camera closer or redraw the zone, then walk it again under Job.</source>
        <translation>请将摄像机移近或重画区域，然后在“作业”页重新测试。</translation>
    </message>
    <message>
        <source>A zone failed its walk test</source>
        <translation>有区域未通过走动测试</translation>
    </message>
    <message>
        <source>Still to do under Job: {steps}</source>
        <translation>“作业”页尚未完成：{steps}</translation>
    </message>
    <message>
        <source>The job start is not finished</source>
        <translation>作业准备尚未完成</translation>
    </message>
    <message>
        <source>That is not a camera&apos;s address. It looks like 192.168.1.64.</source>
        <translation>摄像机地址无效，应形如 192.168.1.64。</translation>
    </message>
    <message>
        <source>The device refuses the connection. Check the port, and turn on RTSP in the camera.</source>
        <translation>设备拒绝连接。请检查端口，并在摄像机中启用 RTSP。</translation>
    </message>
    <message>
        <source>The camera does not accept the user name or password.</source>
        <translation>摄像机用户名或密码错误。</translation>
    </message>
    <message>
        <source>The device answers, but sends no video. Check the make, or the end of the address.</source>
        <translation>设备有应答但没有视频。请检查品牌或地址的路径部分。</translation>
    </message>
    <message>
        <source>The USB camera is unplugged, or another program is using it. Close that program.</source>
        <translation>USB 摄像机未插好，或被其他程序占用。请关闭该程序。</translation>
    </message>
    <message>
        <source>The file is missing, or is not a video. Choose another.</source>
        <translation>文件不存在或不是视频，请另选文件。</translation>
    </message>
    <message>
        <source>There is no such port. Plug the board in, and choose its port.</source>
        <translation>串口不存在。请插好继电器板并选择其串口。</translation>
    </message>
    <message>
        <source>Another program is using the port. Close that program.</source>
        <translation>串口被其他程序占用，请关闭该程序。</translation>
    </message>
    <message>
        <source>This account may not use the port. Ask for access to it.</source>
        <translation>当前账户无权使用该串口，请申请权限。</translation>
    </message>
    <message>
        <source>The device refuses the connection. Check the port number.</source>
        <translation>设备拒绝连接，请检查端口号。</translation>
    </message>
    <message>
        <source>The board does not answer. Check its power, the A and B wires, unit and baud rate.</source>
        <translation>继电器板无应答。请检查电源、A/B 线、站号和波特率。</translation>
    </message>
    <message>
        <source>The board&apos;s answers are garbled. Check the baud rate and the cable.</source>
        <translation>继电器板应答乱码。请检查波特率和线缆。</translation>
    </message>
    <message>
        <source>The board has no such channel or input. Check its kind and numbers.</source>
        <translation>继电器板没有该通道或输入。请检查类型和编号。</translation>
    </message>
    <message>
        <source>The module&apos;s watchdog ran out. Test again.</source>
        <translation>模块看门狗已超时，请重新测试。</translation>
    </message>
    <message>
        <source>The module did not take the watchdog settings. Check its make.</source>
        <translation>模块未接受看门狗设置，请检查品牌。</translation>
    </message>
    <message>
        <source>The connection was lost. Check the cable.</source>
        <translation>连接中断，请检查线缆。</translation>
    </message>
    <message>
        <source>The laser is emitting. Press the emergency stop.</source>
        <translation>激光器正在出光，请按下急停按钮。</translation>
    </message>
    <message>
        <source>The contact was closed before any command. Replace the relay.</source>
        <translation>未发指令时触点已闭合，请更换继电器。</translation>
    </message>
    <message>
        <source>The contact did not close. Turn off linkage mode, and check the feedback input.</source>
        <translation>触点未闭合。请关闭联动模式，并检查反馈输入。</translation>
    </message>
    <message>
        <source>The contact did not open when told. Do not use this board.</source>
        <translation>触点未按指令断开，请勿使用此继电器板。</translation>
    </message>
    <message>
        <source>The contact did not stay closed. Do not use this board.</source>
        <translation>触点未能保持闭合，请勿使用此继电器板。</translation>
    </message>
    <message>
        <source>The contact did not open by itself. Do not use this board.</source>
        <translation>触点未能自行断开，请勿使用此继电器板。</translation>
    </message>
    <message>
        <source>The laptop was too busy. Close other programs and test again.</source>
        <translation>电脑负载过高。请关闭其他程序后重新测试。</translation>
    </message>
    <message>
        <source>The laptop is on another subnet. Check the cable, and give the laptop&apos;s wired adapter an address with the same first three numbers.</source>
        <translation>电脑与设备不在同一网段。请检查网线，并将电脑有线网卡的 IP 地址前三段设为与设备相同。</translation>
    </message>
    <message>
        <source>Nothing answers at that address. Check the power, the cable and the address.</source>
        <translation>该地址无应答。请检查电源、线缆和地址。</translation>
    </message>
    <message>
        <source>The insulator&apos;s box leaves no room for a zone. Use Tighten insulator first.</source>
        <translation>绝缘子的检测框没有给区域留出空间，请先使用“贴边勾画绝缘子”。</translation>
    </message>
    <message>
        <source>A camera can have {count} zones.</source>
        <translation>每台摄像机最多 {count} 个区域。</translation>
    </message>
    <message>
        <source>The outline must enclose an area, and not cross itself.</source>
        <translation>轮廓必须围成一块面积，且不能自相交叉。</translation>
    </message>
    <message>
        <source>New zone</source>
        <translation>新建区域</translation>
    </message>
    <message>
        <source>Set crosshair</source>
        <translation>设置准星</translation>
    </message>
    <message>
        <source>Protect equipment</source>
        <translation>勾画受保护设备</translation>
    </message>
    <message>
        <source>Tighten insulator</source>
        <translation>贴边勾画绝缘子</translation>
    </message>
    <message>
        <source>Clear outlines</source>
        <translation>清除轮廓</translation>
    </message>
    <message>
        <source>Finish shape</source>
        <translation>完成绘制</translation>
    </message>
    <message>
        <source>Confirm zones</source>
        <translation>确认区域</translation>
    </message>
    <message>
        <source>Next confirms that these zones are right for today&apos;s picture.</source>
        <translation>按“下一步”即确认这些区域与今天的画面相符。</translation>
    </message>
    <message>
        <source>Delete zone</source>
        <translation>删除区域</translation>
    </message>
    <message>
        <source>Delete corner</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>This zone would be blocked by: {things}</source>
        <translation>此区域将因以下目标受阻：{things}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全图</translation>
    </message>
    <message>
        <source>Zones can be confirmed only against a live picture.</source>
        <translation>只有在有实时画面时才能确认区域。</translation>
    </message>
    <message>
        <source>Draw a zone on this camera first.</source>
        <translation>请先为这台摄像机绘制区域。</translation>
    </message>
    <message>
        <source>Set the crosshair first: click where the beam lands.</source>
        <translation>请先设置准星：点击光束的落点。</translation>
    </message>
    <message>
        <source>Zone {number}: {height} px</source>
        <translation>区域 {number}：{height} 像素</translation>
    </message>
    <message>
        <source>The small figure is the smallest person that a zone can see.</source>
        <translation>小人形表示该区域能识别的最小人员。</translation>
    </message>
    <message>
        <source>Click each corner, then the first one again to finish.</source>
        <translation>依次点击各顶点，再点击起点完成。</translation>
    </message>
    <message>
        <source>Drag a corner to move it, or a small dot to add one. Drag the picture to pan.</source>
        <translation>拖动顶点可移动，拖动小圆点可增加顶点，拖动画面可平移。</translation>
    </message>
    <message>
        <source>Click the debris for a proposed zone, or click corners round it.</source>
        <translation>点击异物可自动生成区域，也可在其周围依次点击顶点。</translation>
    </message>
    <message>
        <source>Click the insulator whose box is too loose.</source>
        <translation>点击检测框过大的绝缘子。</translation>
    </message>
    <message>
        <source>Click corners round the ground that must stay empty.</source>
        <translation>围绕必须保持无人的地面依次点击顶点。</translation>
    </message>
    <message>
        <source>Click the zone&apos;s first corner.</source>
        <translation>点击区域的第一个顶点。</translation>
    </message>
    <message>
        <source>Click where the beam lands in the picture.</source>
        <translation>点击画面中光束的落点。</translation>
    </message>
    <message>
        <source>Click corners closely round the whole of the equipment.</source>
        <translation>紧贴整个设备的边缘依次点击顶点。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不复位</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The safety officer reviews its alarms and signs it off under Review.</source>
        <translation>安全员可在“审核”页审核报警并签署。</translation>
    </message>
    <message>
        <source>The report could not be written. Free some disk space, then see Review.</source>
        <translation>报告无法写入。请清理磁盘空间后到“审核”页重新生成。</translation>
    </message>
    <message>
        <source>Laser data not entered</source>
        <translation>尚未录入激光器参数</translation>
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
        <source>STOP ends the test.</source>
        <translation>按“停止”可中止测试。</translation>
    </message>
    <message>
        <source>Confirm earthing</source>
        <translation>确认已接地</translation>
    </message>
    <message>
        <source>Draw workers&apos; skeletons</source>
        <translation>显示人体骨架</translation>
    </message>
    <message>
        <source>Conduct to call</source>
        <translation>违章识别</translation>
    </message>
    <message>
        <source>of a worker&apos;s height from live equipment is too close</source>
        <translation>倍身高以内视为距带电设备过近</translation>
    </message>
    <message>
        <source>The interlock lead is unplugged from the laser</source>
        <translation>联锁线已从激光器上拔下</translation>
    </message>
    <message>
        <source>It is plugged in, the aperture capped, emission off</source>
        <translation>联锁线已插好，出光口已盖好，出光已关闭</translation>
    </message>
    <message>
        <source>Work the interlock lamp</source>
        <translation>检验联锁指示灯</translation>
    </message>
    <message>
        <source>1. Prove that the relay closes and lets go</source>
        <translation>1. 验证继电器能闭合并自行断开</translation>
    </message>
    <message>
        <source>2. Prove that the laser&apos;s interlock lamp follows it</source>
        <translation>2. 验证激光器的联锁指示灯随之变化</translation>
    </message>
    <message>
        <source>Test the relay, and then work the interlock lamp.</source>
        <translation>请先测试继电器，再检验联锁指示灯。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>The lamp must have changed and come back. If not, the relay is not in the loop.</source>
        <translation>指示灯应已变化并恢复。否则说明继电器未接入联锁回路。</translation>
    </message>
    <message>
        <source>Click where the earthing lead is to be fixed.</source>
        <translation>点击接地线的挂接位置。</translation>
    </message>
    <message>
        <source>Save a bundle under Diagnostics, then close BeamWarden and start it again.</source>
        <translation>请在“诊断”页保存诊断包，然后重新启动 BeamWarden。</translation>
    </message>
    <message>
        <source>An unexpected error opened the relay</source>
        <translation>发生意外错误，继电器已断开</translation>
    </message>
    <message>
        <source>Clear the zones and reset any trip first.</source>
        <translation>请先清空区域，并复位跳闸。</translation>
    </message>
    <message>
        <source>The test was stopped before its end, so it does not count.</source>
        <translation>测试未完成即被中止，结果无效。</translation>
    </message>
    <message>
        <source>Every camera must have a good picture first.</source>
        <translation>请先确保每台摄像机的画面正常。</translation>
    </message>
</context>
</TS>
