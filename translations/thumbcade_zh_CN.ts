<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ArenaGame</name>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>One life. Grow as long as you can.</source>
        <translation>只有一条命，尽量变长。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Three minutes, with respawns. The longest wins.</source>
        <translation>限时三分钟，可以复活，最长者胜。</translation>
    </message>
    <message>
        <source>Today&apos;s arena, the same for everyone.</source>
        <translation>今天的斗场，人人相同。</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>与好友同玩</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>击败</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>You lead!</source>
        <translation>你是第一名！</translation>
    </message>
    <message>
        <source>Top three!</source>
        <translation>进入前三！</translation>
    </message>
    <message>
        <source>Top ten!</source>
        <translation>进入前十！</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>团队战</translation>
    </message>
    <message>
        <source>Ten a side. The longer team wins.</source>
        <translation>十对十。总长度更长的队获胜。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>缩圈</translation>
    </message>
    <message>
        <source>The wall closes in. The last snake left wins.</source>
        <translation>围墙不断收缩，活到最后的蛇获胜。</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>失去生命</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Lose no life</source>
        <translation>一命通关</translation>
    </message>
    <message>
        <source>Cut off %1 snakes</source>
        <translation>击杀 %1 条蛇</translation>
    </message>
    <message>
        <source>Pick up %1 power-ups</source>
        <translation>拾取 %1 个道具</translation>
    </message>
    <message>
        <source>Finish with a length of %1</source>
        <translation>过关时长度达到 %1</translation>
    </message>
    <message>
        <source>A feast is coming!</source>
        <translation>盛宴即将开席！</translation>
    </message>
    <message>
        <source>Dizzy! Circling costs length</source>
        <translation>转晕了！绕圈会变短</translation>
    </message>
    <message>
        <source>Chomp!</source>
        <translation>咔嚓！</translation>
    </message>
    <message>
        <source>Bitten! −%1</source>
        <translation>被咬了！−%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 比 %2</translation>
    </message>
    <message>
        <source>Saved by a spare life!</source>
        <translation>备用生命救了你！</translation>
    </message>
    <message>
        <source>Dizzy! Circling costs a life</source>
        <translation>转晕了！再绕圈会丢命</translation>
    </message>
</context>
<context>
    <name>ArenaHud</name>
    <message>
        <source>Kills</source>
        <translation>击杀</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>备用生命</translation>
    </message>
</context>
<context>
    <name>ArenaLink</name>
    <message>
        <source>That is not a join code or an address. Check it against the host&apos;s screen.</source>
        <translation>这不是加入码或地址，请与房主的屏幕核对。</translation>
    </message>
    <message>
        <source>The connection was refused. No room is open at that address.</source>
        <translation>连接被拒绝，该地址没有开放的房间。</translation>
    </message>
    <message>
        <source>The host cannot be reached. Are you both on the same network?</source>
        <translation>无法连接到房主。你们在同一个网络吗？</translation>
    </message>
    <message>
        <source>The room or the server is full.</source>
        <translation>房间或服务器已满。</translation>
    </message>
    <message>
        <source>The host has no room with that code.</source>
        <translation>房主没有与这个加入码对应的房间。</translation>
    </message>
    <message>
        <source>The host has left.</source>
        <translation>房主已离开。</translation>
    </message>
    <message>
        <source>Your snake was taken over by another connection.</source>
        <translation>你的蛇已被另一个连接接管。</translation>
    </message>
    <message>
        <source>This app and the host could not understand each other.</source>
        <translation>本应用与房主之间的通信有误。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已断开。</translation>
    </message>
    <message>
        <source>A room needs Wi-Fi or a hotspot: friends cannot reach it over mobile data. Connect, and try again.</source>
        <translation>创建房间需要 Wi-Fi 或热点，好友无法通过移动数据加入。请连接后重试。</translation>
    </message>
    <message>
        <source>A room cannot be opened: no port from %1 to %2 is free.</source>
        <translation>无法创建房间：端口 %1 到 %2 均不可用。</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, and try again.</source>
        <translation>尝试次数太多，请一分钟后再试。</translation>
    </message>
    <message>
        <source>The server has too many rooms or players from your address. Try again later.</source>
        <translation>来自你的地址的房间或玩家太多，请稍后再试。</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>房主拒绝了你的申请。</translation>
    </message>
    <message>
        <source>The host did not answer.</source>
        <translation>房主没有回应。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>你已被房主移出房间。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, so nothing was sent to it.</source>
        <translation>服务器的证书不受信任，未向其发送任何内容。</translation>
    </message>
    <message>
        <source>This device&apos;s Thumbcade has no TLS, so it cannot join a wss:// address.</source>
        <translation>此设备上的 Thumbcade 不支持 TLS，无法加入 wss:// 地址。</translation>
    </message>
    <message>
        <source>The host has a newer Thumbcade. Update yours to join.</source>
        <translation>房主的 Thumbcade 版本较新，请更新后再加入。</translation>
    </message>
    <message>
        <source>The host has an older Thumbcade, and must update it.</source>
        <translation>房主的 Thumbcade 版本较旧，需要先更新。</translation>
    </message>
    <message>
        <source>The server has restarted, or the room had closed. This is a new room.</source>
        <translation>服务器已重启，或原房间已关闭。这是一个新房间。</translation>
    </message>
</context>
<context>
    <name>ArenaNearby</name>
    <message>
        <source>%1 playing · Ask to join</source>
        <translation>%1 人对战中 · 申请加入</translation>
    </message>
    <message>
        <source>%1 in the room · Ask to join</source>
        <translation>房间内 %1 人 · 申请加入</translation>
    </message>
</context>
<context>
    <name>ArenaParty</name>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Free for all</source>
        <translation>个人混战</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>红蓝对抗</translation>
    </message>
    <message>
        <source>Us against bots</source>
        <translation>合力战电脑</translation>
    </message>
    <message>
        <source>Last one left</source>
        <translation>缩圈生存</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Bots&apos; skill</source>
        <translation>电脑难度</translation>
    </message>
    <message>
        <source>%1 min · No bots</source>
        <translation>%1 分钟 · 无电脑</translation>
    </message>
    <message>
        <source>%1 min · %2 bots · %3</source>
        <translation>%1 分钟 · %2 个电脑 · %3</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>有人</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Everyone is ready</source>
        <translation>全员已准备</translation>
    </message>
    <message>
        <source>Ready: %1 of %2</source>
        <translation>已准备：%1/%2</translation>
    </message>
    <message>
        <source>Eat for points. Cut off a friend for more, and most for the crown.</source>
        <translation>吃豆得分。截杀好友得分更多，戴皇冠的最值钱。</translation>
    </message>
    <message>
        <source>Eat for your team. The longer the opponent you cut off, the more it pays.</source>
        <translation>为队伍吃豆得分。截杀的对手越长，得分越多。</translation>
    </message>
    <message>
        <source>Outscore the red bots together. Eat, and cut them off.</source>
        <translation>合力吃豆、截杀，得分超过红队人机。</translation>
    </message>
    <message>
        <source>Three lives each, and the wall closes in. Circling costs a life.</source>
        <translation>每人三条命，围墙不断收缩。原地绕圈会丢命。</translation>
    </message>
</context>
<context>
    <name>ArenaStage</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守卫</translation>
    </message>
</context>
<context>
    <name>ArenaView</name>
    <message>
        <source>Steer with one thumb, boost with the other. Make rivals run into you, then eat them.</source>
        <translation>一只手转向，另一只手加速。让对手撞上你，再吃掉它们。</translation>
    </message>
    <message>
        <source>Steer to the mouse or with keys; click or Space boosts. Make rivals run into you.</source>
        <translation>用鼠标或方向键转向，单击或按空格键加速。让对手撞上你。</translation>
    </message>
    <message>
        <source>Back in a moment…</source>
        <translation>即将复活…</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入房间</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>You got %1!</source>
        <translation>你击败了%1！</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 连杀！</translation>
    </message>
    <message>
        <source>%1 is here!</source>
        <translation>%1来袭！</translation>
    </message>
    <message>
        <source>A spare life saves you from any snake but a nemesis</source>
        <translation>获得备用生命：撞蛇可免死一次，宿敌除外</translation>
    </message>
</context>
<context>
    <name>BeginPanel</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Show how to play</source>
        <translation>演示玩法</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>No score is kept</source>
        <translation>不记录分数</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue · %1</source>
        <translation>继续 · %1 分</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>新开一局</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
</context>
<context>
    <name>BlasterGame</name>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Aim myself</source>
        <translation>手动瞄准</translation>
    </message>
    <message>
        <source>Auto-aim</source>
        <translation>自动瞄准</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>The waves never stop growing.</source>
        <translation>敌人一波比一波多。</translation>
    </message>
    <message>
        <source>Today&apos;s waves, without your upgrades.</source>
        <translation>今天的敌阵，不使用升级。</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>击败</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Ships lost</source>
        <translation>损失战机</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>闪电战</translation>
    </message>
    <message>
        <source>Pacifist</source>
        <translation>和平主义</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>据点</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Best blast</source>
        <translation>最大连爆</translation>
    </message>
    <message>
        <source>Breaches</source>
        <translation>失守</translation>
    </message>
    <message>
        <source>Break the pods first</source>
        <translation>先打掉卫星舱</translation>
    </message>
    <message>
        <source>Shoot through the gaps</source>
        <translation>瞄准装甲缺口</translation>
    </message>
    <message>
        <source>Shoot the tip of its tail</source>
        <translation>攻击它的尾尖</translation>
    </message>
    <message>
        <source>Shoot while it is open</source>
        <translation>趁它张开时攻击</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>散射炮</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>光矛</translation>
    </message>
    <message>
        <source>Seekers</source>
        <translation>追踪弹</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>反弹弹</translation>
    </message>
    <message>
        <source>Change course!</source>
        <translation>快变向！</translation>
    </message>
    <message>
        <source>%1 at once!</source>
        <translation>一炸 %1 个！</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 秒</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>猎手</translation>
    </message>
    <message>
        <source>Follows you</source>
        <translation>紧追着你</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>黄蜂</translation>
    </message>
    <message>
        <source>Shows its line, then dashes</source>
        <translation>先亮出路线，再冲刺</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>飞轮</translation>
    </message>
    <message>
        <source>Flies straight</source>
        <translation>直线飞行</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>Fires shots that you can shoot down</source>
        <translation>它的子弹可以击落</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Splits into three</source>
        <translation>一分为三</translation>
    </message>
    <message>
        <source>Weaver</source>
        <translation>闪避者</translation>
    </message>
    <message>
        <source>Dodges your fire</source>
        <translation>会躲子弹</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>盾卫</translation>
    </message>
    <message>
        <source>Shielded in front: get round it</source>
        <translation>正面有盾，绕到背后</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>飞虫</translation>
    </message>
    <message>
        <source>Drifts in swarms</source>
        <translation>成群飘荡</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>虫巢</translation>
    </message>
    <message>
        <source>Breeds until it is destroyed</source>
        <translation>不摧毁就一直繁殖</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>小偷</translation>
    </message>
    <message>
        <source>Eats your gems</source>
        <translation>吃掉你的宝石</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>掠夺者</translation>
    </message>
    <message>
        <source>Makes for the beacon</source>
        <translation>直奔信标</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Shuttles from wall to wall</source>
        <translation>在墙壁间往返</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>布雷车</translation>
    </message>
    <message>
        <source>Its mines blow up enemies when shot</source>
        <translation>打爆它的地雷能炸到敌人</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>毒蛇</translation>
    </message>
    <message>
        <source>Only its head can be hurt</source>
        <translation>只有头部打得动</translation>
    </message>
    <message>
        <source>Sniper</source>
        <translation>狙击手</translation>
    </message>
    <message>
        <source>Hits a ship that keeps still</source>
        <translation>专打不动的战机</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Fades, and passes through walls</source>
        <translation>时隐时现，还能穿墙</translation>
    </message>
    <message>
        <source>Cutter</source>
        <translation>拦截者</translation>
    </message>
    <message>
        <source>Heads you off</source>
        <translation>抄近路拦截你</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>迫击炮</translation>
    </message>
    <message>
        <source>Shells the place you are heading for</source>
        <translation>炮击你要去的地方</translation>
    </message>
    <message>
        <source>The Warden</source>
        <translation>守卫者</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>The Wyrm</source>
        <translation>熔岩巨龙</translation>
    </message>
    <message>
        <source>The Maw</source>
        <translation>巨口</translation>
    </message>
    <message>
        <source>The Sovereign</source>
        <translation>君主</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>卫星舱</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>敌弹</translation>
    </message>
    <message>
        <source>Burnt by a laser</source>
        <translation>被激光烧毁</translation>
    </message>
    <message>
        <source>Swallowed by a well</source>
        <translation>被引力井吞没</translation>
    </message>
    <message>
        <source>The clock ran out</source>
        <translation>时间用完了</translation>
    </message>
    <message>
        <source>The raiders broke the beacon</source>
        <translation>信标被掠夺者摧毁</translation>
    </message>
    <message>
        <source>Shelled: change course when a ring appears</source>
        <translation>被炮击：红圈出现时要变向</translation>
    </message>
    <message>
        <source>Hit by: %1</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>被%1击中</translation>
    </message>
    <message>
        <source>Lose no ship</source>
        <translation>不损失战机</translation>
    </message>
    <message>
        <source>Use no bomb</source>
        <translation>不使用炸弹</translation>
    </message>
    <message>
        <source>Let no raider through</source>
        <translation>不放过一个掠夺者</translation>
    </message>
    <message>
        <source>Lose one ship at most</source>
        <translation>最多损失一架战机</translation>
    </message>
    <message>
        <source>Raise the multiplier to ×%1</source>
        <translation>倍率达到 ×%1</translation>
    </message>
    <message>
        <source>Gather %1 gems</source>
        <translation>收集 %1 颗宝石</translation>
    </message>
    <message>
        <source>Destroy %1 enemies</source>
        <translation>消灭 %1 个敌人</translation>
    </message>
    <message>
        <source>Catch %1 in one blast</source>
        <translation>一次炸掉 %1 个</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>信标</translation>
    </message>
    <message>
        <source>It is coming</source>
        <translation>首领将至</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>坚持住</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>能量核</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Two minutes, and endless ships.</source>
        <translation>两分钟，战机无限。</translation>
    </message>
    <message>
        <source>Fly through gates to blow enemies up.</source>
        <translation>穿过光门，炸毁敌人。</translation>
    </message>
    <message>
        <source>You can fire only from inside a zone.</source>
        <translation>只有在光圈内才能开火。</translation>
    </message>
    <message>
        <source>Bombs used</source>
        <translation>已用炸弹</translation>
    </message>
    <message>
        <source>Mote</source>
        <translation>浮尘</translation>
    </message>
    <message>
        <source>Floats towards you in clouds</source>
        <translation>成团向你飘来</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>工蜂</translation>
    </message>
    <message>
        <source>Swarms after you</source>
        <translation>成群追着你</translation>
    </message>
    <message>
        <source>Rivet</source>
        <translation>铆钉</translation>
    </message>
    <message>
        <source>Marches in ranks</source>
        <translation>列队前进</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Wheels in shoals</source>
        <translation>成群回旋</translation>
    </message>
    <message>
        <source>Glint</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>Gathers where you are going</source>
        <translation>聚向你的前方</translation>
    </message>
    <message>
        <source>Fenced in: do not repeat your route</source>
        <translation>撞上刺栏：别重复同一条路线</translation>
    </message>
    <message>
        <source>Fire from inside its halo</source>
        <translation>飞进光环再开火</translation>
    </message>
    <message>
        <source>Caught by the Shade: keep away from it</source>
        <translation>被暗影追上了：离它远一点</translation>
    </message>
    <message>
        <source>Keep moving! After this stage, that costs a ship</source>
        <translation>别停下！下一关起这样会损失战机</translation>
    </message>
</context>
<context>
    <name>BlasterView</name>
    <message>
        <source>One thumb moves, the other aims. The gun fires by itself.</source>
        <translation>一只手移动，另一只手瞄准，武器自动开火。</translation>
    </message>
    <message>
        <source>WASD moves and the mouse aims. The gun fires by itself; Space is the bomb.</source>
        <translation>WASD 移动，鼠标瞄准，武器自动开火；空格键投放炸弹。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>One thumb moves. There is no gun.</source>
        <translation>单指移动，没有武器。</translation>
    </message>
    <message>
        <source>WASD moves. There is no gun.</source>
        <translation>WASD 移动，没有武器。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>One thumb moves, and flees the red Shade. The gun aims by itself.</source>
        <translation>单手移动，躲开红色暗影。武器自动瞄准。</translation>
    </message>
    <message>
        <source>WASD moves; flee the red Shade. The gun aims by itself; Space is the bomb.</source>
        <translation>WASD 移动，躲开红色暗影。武器自动瞄准，空格键放炸弹。</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Swipe to turn</source>
        <translation>滑动转向</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳方块</translation>
    </message>
    <message>
        <source>Hold, then let go</source>
        <translation>按住，再松手</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>蛇斗场</translation>
    </message>
    <message>
        <source>Steer, boost, outgrow</source>
        <translation>转向、加速、变长</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>像素射击</translation>
    </message>
    <message>
        <source>Two sticks, no mercy</source>
        <translation>双摇杆，不留情</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>画符</translation>
    </message>
    <message>
        <source>Draw to banish ghosts</source>
        <translation>画符驱鬼</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>星际漂流</translation>
    </message>
    <message>
        <source>Thrust, coast and fire</source>
        <translation>推进、滑行、开火</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Tune it to your thumbs</source>
        <translation>调出最顺手的操作</translation>
    </message>
</context>
<context>
    <name>ConfirmPanel</name>
    <message>
        <source>Start a new round?</source>
        <translation>重新开一局？</translation>
    </message>
    <message>
        <source>End this round?</source>
        <translation>结束本局？</translation>
    </message>
    <message>
        <source>The paused round ends here. You keep all that it has earned.</source>
        <translation>本局将立即结算，得分和奖励都会保留。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>结算并重开</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>立即结算</translation>
    </message>
</context>
<context>
    <name>DirectionPad</name>
    <message>
        <source>Direction pad</source>
        <translation>屏幕方向键</translation>
    </message>
</context>
<context>
    <name>DriftGame</name>
    <message>
        <source>Wrap</source>
        <translation>穿越</translation>
    </message>
    <message>
        <source>Leave by one edge, come back by the other.</source>
        <translation>从一边出去，从另一边回来。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>Everything bounces, your shots too.</source>
        <translation>一切都会反弹，子弹也是。</translation>
    </message>
    <message>
        <source>Today&apos;s rocks, the same for everyone.</source>
        <translation>今天的陨石，人人相同。</translation>
    </message>
    <message>
        <source>Extra ship</source>
        <translation>飞船加一</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Triple fire</source>
        <translation>三连发</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>光矛</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>追踪导弹</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>新星爆</translation>
    </message>
    <message>
        <source>Fire while flying fast</source>
        <translation>高速飞行时开火</translation>
    </message>
    <message>
        <source>Wait for its lunge</source>
        <translation>等它冲撞后再打</translation>
    </message>
    <message>
        <source>Push it into the fire</source>
        <translation>把它推进火里</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>太快了</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>擦身而过</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>引力弹弓</translation>
    </message>
    <message>
        <source>Keep moving!</source>
        <translation>别停下！</translation>
    </message>
    <message>
        <source>Perfect landing</source>
        <translation>完美着陆</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>已着陆</translation>
    </message>
    <message>
        <source>New edges</source>
        <translation>边界变了</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>第 %1 阶段</translation>
    </message>
    <message>
        <source>Flawless ×%1</source>
        <translation>无伤 ×%1</translation>
    </message>
    <message>
        <source>Wave %1: %2</source>
        <translation>第 %1 波：%2</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>边境</translation>
    </message>
    <message>
        <source>The edges change with every wave.</source>
        <translation>每一波的边界都不同。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>擦身</translation>
    </message>
    <message>
        <source>Ships lost</source>
        <translation>坠毁</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推进</translation>
    </message>
    <message>
        <source>Slingshots</source>
        <translation>弹弓</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>The Monolith</source>
        <translation>巨岩之眼</translation>
    </message>
    <message>
        <source>The Dredger</source>
        <translation>掘星者</translation>
    </message>
    <message>
        <source>The Devourer</source>
        <translation>吞噬者</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>陨石</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>星门</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>装甲</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>货物</translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation>爆炸物</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>着陆</translation>
    </message>
    <message>
        <source>Magnets</source>
        <translation>磁石</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>炮台</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>脉冲星</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>You hit a rock</source>
        <translation>撞上了陨石</translation>
    </message>
    <message>
        <source>You were shot down</source>
        <translation>被击落了</translation>
    </message>
    <message>
        <source>You hit an enemy</source>
        <translation>撞上了敌人</translation>
    </message>
    <message>
        <source>A comet hit you</source>
        <translation>被彗星击中了</translation>
    </message>
    <message>
        <source>Caught in the blast</source>
        <translation>被卷入了爆炸</translation>
    </message>
    <message>
        <source>The boss crushed you</source>
        <translation>被首领撞毁了</translation>
    </message>
    <message>
        <source>You came down too fast</source>
        <translation>降落速度太快了</translation>
    </message>
    <message>
        <source>You flew into a star</source>
        <translation>撞上了恒星</translation>
    </message>
    <message>
        <source>The black hole took you</source>
        <translation>被黑洞吞没了</translation>
    </message>
    <message>
        <source>You crossed a burning edge</source>
        <translation>越过了燃烧的边界</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>时间到了</translation>
    </message>
    <message>
        <source>Gates %1/%2</source>
        <translation>星门 %1/%2</translation>
    </message>
    <message>
        <source>Landings %1/%2</source>
        <translation>着陆 %1/%2</translation>
    </message>
    <message>
        <source>Cargo %1/%2</source>
        <translation>货物 %1/%2</translation>
    </message>
    <message>
        <source>Crystals %1/%2</source>
        <translation>水晶 %1/%2</translation>
    </message>
    <message>
        <source>Laps %1/%2</source>
        <translation>圈数 %1/%2</translation>
    </message>
    <message>
        <source>Survive %1 s</source>
        <translation>坚持 %1 秒</translation>
    </message>
    <message>
        <source>Clear the field</source>
        <translation>清空星域</translation>
    </message>
    <message>
        <source>Lose no ship</source>
        <translation>不损失飞船</translation>
    </message>
    <message>
        <source>Bump into nothing</source>
        <translation>不发生碰撞</translation>
    </message>
    <message>
        <source>Thrust for %1 seconds at most</source>
        <translation>推进不超过 %1 秒</translation>
    </message>
    <message>
        <source>Reach a ×%1 combo</source>
        <translation>达成 ×%1 连击</translation>
    </message>
    <message>
        <source>Make %1 near misses</source>
        <translation>擦身而过 %1 次</translation>
    </message>
    <message>
        <source>Make %1 slingshots</source>
        <translation>完成 %1 次引力弹弓</translation>
    </message>
    <message>
        <source>Collect %1 crystals</source>
        <translation>收集 %1 颗水晶</translation>
    </message>
    <message>
        <source>Make %1 perfect landings</source>
        <translation>完美着陆 %1 次</translation>
    </message>
    <message>
        <source>Hit with %1% of your shots</source>
        <translation>命中率达到 %1%</translation>
    </message>
    <message>
        <source>Change course!</source>
        <translation>快转向！</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>过门</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>送达</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>时间奖励</translation>
    </message>
    <message>
        <source>A strike caught you</source>
        <translation>被轰炸击中</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1/%2 段</translation>
    </message>
    <message>
        <source>Phase %1 of %2</source>
        <translation>阶段 %1/%2</translation>
    </message>
    <message>
        <source>You teleported too soon</source>
        <translation>充能未满，瞬移失败</translation>
    </message>
</context>
<context>
    <name>DriftView</name>
    <message>
        <source>Click to aim and fire. The right button thrusts.</source>
        <translation>单击瞄准并开火，右键推进。</translation>
    </message>
    <message>
        <source>Left and Right turn, Up thrusts, Space fires.</source>
        <translation>左右键转向，上键推进，空格键开火。</translation>
    </message>
    <message>
        <source>The stick&apos;s middle aims, and its rim thrusts. The button fires.</source>
        <translation>摇杆内圈瞄准，外圈推进。按钮开火。</translation>
    </message>
    <message>
        <source>Push the stick to its orange rim to thrust</source>
        <translation>把摇杆推到橙色外圈即可推进</translation>
    </message>
    <message>
        <source>Left and Right turn, Up thrusts, Space fires. Down teleports.</source>
        <translation>左右键转向，上键推进，空格键开火，下键瞬移。</translation>
    </message>
    <message>
        <source>Landed. Thrust to take off</source>
        <translation>已着陆，推进即可起飞</translation>
    </message>
</context>
<context>
    <name>EndingPanel</name>
    <message>
        <source>The end</source>
        <translation>完结</translation>
    </message>
    <message>
        <source>Every star is yours!</source>
        <translation>全部星星都到手了！</translation>
    </message>
    <message>
        <source>%1 of %2 stars. The rest are waiting.</source>
        <translation>已获得 %1/%2 颗星，剩下的还在等你。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>FlightControls</name>
    <message>
        <source>Steer</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推进</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>开火</translation>
    </message>
    <message>
        <source>1 in 8 fatal</source>
        <extracomment>Under the Teleport button while it recharges: one jump in eight destroys the ship.</extracomment>
        <translation>1/8 坠毁</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>瞬移</translation>
    </message>
    <message>
        <source>Recharging</source>
        <translation>充能中</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Score %1 points</source>
        <translation>得分达到 %1</translation>
    </message>
    <message>
        <source>Finish within %1</source>
        <translation>%1 内通关</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <extracomment>What a star asks for. %1 is a figure&apos;s name, such as Time, and %2 a limit.</extracomment>
        <translation>%1不超过 %2</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1达到 %2</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
</context>
<context>
    <name>GoalBar</name>
    <message>
        <source>Ahead</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>Guest</name>
    <message>
        <source>Wins: %1</source>
        <translation>胜场：%1</translation>
    </message>
    <message>
        <source>Manage %1</source>
        <translation>管理 %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 已准备</translation>
    </message>
    <message>
        <source>Change skin</source>
        <translation>更换皮肤</translation>
    </message>
</context>
<context>
    <name>GuestPanel</name>
    <message>
        <source>Once you remove a player, everyone new has to ask to join.</source>
        <translation>移出玩家后，新来的人都要先申请才能加入。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出房间</translation>
    </message>
    <message>
        <source>Switch team</source>
        <translation>换队</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>The stick&apos;s middle aims, and its rim thrusts. The dots show where you will coast.</source>
        <translation>摇杆内圈瞄准，外圈推进。虚线是你将滑行的轨迹。</translation>
    </message>
    <message>
        <source>At speed the dots turn gold: shots break armour, and the combo climbs. Near misses feed it too.</source>
        <translation>高速时虚线变成金色：子弹可以破甲，连击涨得更快。擦身而过也能提升连击。</translation>
    </message>
    <message>
        <source>Edges: arrows wrap, springs bounce, swirls send you back to the start, and flames burn.</source>
        <translation>边界：箭头通往对面，弹簧会反弹，漩涡送你回起点，火焰会烧毁飞船。</translation>
    </message>
    <message>
        <source>Fly into a green badge for triple fire, a lance, missiles, a nova, a shield or a ship.</source>
        <translation>拾取绿色徽章，可获得三连发、光矛、导弹、新星、护盾或飞船。</translation>
    </message>
    <message>
        <source>To land, turn round and brake. Touch the pad while the dial is short of its notch.</source>
        <translation>着陆时掉头减速，在速度表低于刻度时接触平台。</translation>
    </message>
    <message>
        <source>Fly near a crate to hook it, and drag it to the dock. It smashes what it hits.</source>
        <translation>靠近货箱即可钩住，把它拖到码头。货箱能撞碎障碍。</translation>
    </message>
    <message>
        <source>Stay still or thrust straight on, and a strike is called. From ×5, missed shots drain the combo.</source>
        <translation>原地不动或一直直线推进会招来轰炸。连击达到 ×5 后，射空会消耗连击。</translation>
    </message>
    <message>
        <source>Teleport throws you to a random place. It is safe when charged. Any sooner, one jump in eight is fatal.</source>
        <translation>瞬移会把你送到随机位置。充能满时很安全；未满就用，有八分之一的几率坠毁。</translation>
    </message>
    <message>
        <source>Rocks split twice. Grey ones are armoured, orange ones explode and violet ones follow you. Some hold a crystal.</source>
        <translation>陨石会分裂两次。灰色有装甲，橙色会爆炸，紫色会追踪，有些藏着水晶。</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Move: the left stick, WASD or the arrows</source>
        <translation>移动：左摇杆、WASD 或方向键</translation>
    </message>
    <message>
        <source>Aim: the right stick or the mouse</source>
        <translation>瞄准：右摇杆或鼠标</translation>
    </message>
    <message>
        <source>Bomb: its button, Space or a click</source>
        <translation>炸弹：炸弹按钮、空格键或单击</translation>
    </message>
    <message>
        <source>Gems raise the multiplier</source>
        <translation>宝石提高得分倍率</translation>
    </message>
    <message>
        <source>Coins buy upgrades</source>
        <translation>金币用来购买升级</translation>
    </message>
    <message>
        <source>Keep still or circle, and you will be shelled</source>
        <translation>原地不动或一直绕圈，会招来炮击</translation>
    </message>
    <message>
        <source>Repeat a route, and it will be fenced off</source>
        <translation>重复同一条路线，就会被刺栏拦截</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人图鉴</translation>
    </message>
    <message>
        <source>With Auto-aim, flee the Shade: no shot hurts it</source>
        <translation>自动瞄准时躲开暗影，子弹对它无效</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>JourneyMap</name>
    <message>
        <source>%1, max %2</source>
        <translation>%1，上限 %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1K</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>got %1</source>
        <translation>达到 %1</translation>
    </message>
</context>
<context>
    <name>JumpGame</name>
    <message>
        <source>Today&apos;s blocks, the same for everyone.</source>
        <translation>今天的方块，人人相同。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Score all you can in 60 seconds.</source>
        <translation>在 60 秒内尽量得分。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连中</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>跳近了</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>跳远了</translation>
    </message>
    <message>
        <source>The block had moved aside</source>
        <translation>方块移开了</translation>
    </message>
    <message>
        <source>Blown off by the wind</source>
        <translation>被风吹落了</translation>
    </message>
    <message>
        <source>The block was not there</source>
        <translation>方块消失了</translation>
    </message>
    <message>
        <source>Slid off the ice</source>
        <translation>从冰上滑落了</translation>
    </message>
    <message>
        <source>It crumbles. Be quick!</source>
        <translation>它要塌了，快跳！</translation>
    </message>
    <message>
        <source>A spring throws you further</source>
        <translation>弹簧会弹得更远</translation>
    </message>
    <message>
        <source>This one carries you along</source>
        <translation>它会带着你移动</translation>
    </message>
    <message>
        <source>Land while it is there</source>
        <translation>趁它在时落下</translation>
    </message>
    <message>
        <source>Land short and slide</source>
        <translation>跳近一点，滑到中心</translation>
    </message>
    <message>
        <source>It shrinks while you wait</source>
        <translation>越等它越小</translation>
    </message>
    <message>
        <source>The wind comes and goes</source>
        <translation>风时有时无</translation>
    </message>
    <message>
        <source>Wind behind you: hold less</source>
        <translation>顺风：少按一会儿</translation>
    </message>
    <message>
        <source>Wind against you: hold longer</source>
        <translation>逆风：多按一会儿</translation>
    </message>
    <message>
        <source>Jump to where it will be</source>
        <translation>算好提前量再跳</translation>
    </message>
    <message>
        <source>Land on the gem to take it</source>
        <translation>落在宝石上就能拿到</translation>
    </message>
    <message>
        <source>Tap to face the other way</source>
        <translation>轻点一下，换一条路</translation>
    </message>
    <message>
        <source>Through five worlds and on. One fall ends it.</source>
        <translation>穿越五个世界，永无止境。掉下去就结束。</translation>
    </message>
    <message>
        <source>A marker shows where you will land, and a fall puts you back.</source>
        <translation>显示落点，掉下去也能接着跳。</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The block crumbled under you</source>
        <translation>脚下的方块碎了</translation>
    </message>
    <message>
        <source>The surge caught you</source>
        <translation>被浪头追上了</translation>
    </message>
    <message>
        <source>Knocked out of the air</source>
        <translation>在空中被击落</translation>
    </message>
    <message>
        <source>Start your hold as it flies past</source>
        <translation>等它飞过就开始蓄力</translation>
    </message>
    <message>
        <source>Look first: it hides when you hold</source>
        <translation>先看准：一蓄力它就不见了</translation>
    </message>
    <message>
        <source>Hurry! It is right behind you</source>
        <translation>快！就要追上了</translation>
    </message>
    <message>
        <source>The net tore. The next fall counts</source>
        <translation>网破了，再掉就输了</translation>
    </message>
    <message>
        <source>Here it comes!</source>
        <translation>它来了！</translation>
    </message>
    <message>
        <source>Never fall into a net</source>
        <translation>一次也不掉进网里</translation>
    </message>
    <message>
        <source>Fall into a net at most once</source>
        <translation>最多掉进网里一次</translation>
    </message>
    <message>
        <source>Fall into a net at most %1 times</source>
        <translation>最多掉进网里 %1 次</translation>
    </message>
    <message>
        <source>Collect a gem</source>
        <translation>收集一颗宝石</translation>
    </message>
    <message>
        <source>Collect %1 gems</source>
        <translation>收集 %1 颗宝石</translation>
    </message>
    <message>
        <source>Stand still for a bonus</source>
        <translation>站着不动有奖励</translation>
    </message>
    <message>
        <source>Stand still for %1 bonuses</source>
        <translation>停留领取 %1 次奖励</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Hold %1 s less</source>
        <translation>少按 %1 秒</translation>
    </message>
    <message>
        <source>Hold %1 s longer</source>
        <translation>多按 %1 秒</translation>
    </message>
    <message>
        <source>Jump to where the car will be</source>
        <translation>跳向座舱将到的位置</translation>
    </message>
    <message>
        <source>Ride round, and leap when it is near</source>
        <translation>跟着转，靠近了再跳</translation>
    </message>
    <message>
        <source>Land a perfect</source>
        <translation>完美落地一次</translation>
    </message>
    <message>
        <source>Land %1 perfects</source>
        <translation>完美落地 %1 次</translation>
    </message>
    <message>
        <source>Land %1 perfects in a row</source>
        <translation>连续完美落地 %1 次</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Perfects</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>This net follows you until you fall</source>
        <translation>这张网会一路跟着你，能接住一次</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>Why a jump missed, and how to do better: &quot;Too short. Hold 0.12 s longer&quot;.</extracomment>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>JumpView</name>
    <message>
        <source>Hold anywhere, then let go. The longer you hold, the further you jump.</source>
        <translation>按住任意位置再松手。按得越久，跳得越远。</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button, then let go. The longer you hold, the further you jump.</source>
        <translation>按住空格键或鼠标再松开。按得越久，跳得越远。</translation>
    </message>
    <message>
        <source>Let go to jump</source>
        <translation>松手起跳</translation>
    </message>
    <message>
        <source>Touch and hold</source>
        <translation>按住屏幕</translation>
    </message>
    <message>
        <source>Hold Space</source>
        <translation>按住空格键</translation>
    </message>
    <message>
        <source>Stand still for a bonus</source>
        <translation>站着不动有奖励</translation>
    </message>
    <message>
        <source>Your furthest yet!</source>
        <translation>最远纪录！</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>A net catches one fall</source>
        <translation>安全网能接住你一次</translation>
    </message>
    <message>
        <source>No net here, so a fall ends it</source>
        <translation>这里没有网，掉下去就输了</translation>
    </message>
    <message>
        <source>Land on the dot for a perfect</source>
        <translation>落在圆点上就是完美</translation>
    </message>
    <message>
        <source>Perfect! %1</source>
        <extracomment>A landing on the centre. %1 is its points, such as +4.</extracomment>
        <translation>完美！%1</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Game keys</source>
        <translation>游戏按键</translation>
    </message>
    <message>
        <source>Press the new key. The arrows, Enter, Tab and P are taken.</source>
        <translation>请按下新按键。方向键、Enter、Tab 和 P 已被占用。</translation>
    </message>
    <message>
        <source>Choose an action to give it another key. The arrows always work.</source>
        <translation>选择一个动作来更换按键。方向键始终可用。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>主要动作</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>次要动作</translation>
    </message>
</context>
<context>
    <name>Knock</name>
    <message>
        <source>asks to join</source>
        <translation>申请加入</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>同意</translation>
    </message>
</context>
<context>
    <name>LabGame</name>
    <message>
        <source>Free play</source>
        <translation>自由体验</translation>
    </message>
    <message>
        <source>What you set here applies in every game.</source>
        <translation>这里的设置对所有游戏生效。</translation>
    </message>
</context>
<context>
    <name>LabView</name>
    <message>
        <source>Touch</source>
        <translation>触摸</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>捏合</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>摇杆</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Try every control, and set them up to suit your thumbs.</source>
        <translation>试试每种操作，调成最顺手的样子。</translation>
    </message>
</context>
<context>
    <name>LeavePanel</name>
    <message>
        <source>Close the room?</source>
        <translation>要解散房间吗？</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>解散</translation>
    </message>
</context>
<context>
    <name>ListPage</name>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
</context>
<context>
    <name>MapPanel</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Win stage %1 to open it</source>
        <translation>通过第 %1 关后解锁</translation>
    </message>
    <message>
        <source>To stage %1</source>
        <translation>前往第 %1 关</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
</context>
<context>
    <name>MatchKnock</name>
    <message>
        <source>%1 asks to join</source>
        <translation>%1 申请加入</translation>
    </message>
</context>
<context>
    <name>Meter</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily</source>
        <translation>每日</translation>
    </message>
</context>
<context>
    <name>ModeMenu</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>%1 comes from a newer Thumbcade and is left untouched. You can play, but nothing will be saved in it.</source>
        <translation>%1 来自更新版本的 Thumbcade，已保持原样。你可以继续游戏，但不会向其中保存任何内容。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and is left untouched. You can play, but nothing will be saved in it.</source>
        <translation>无法读取 %1（%2），已保持原样。你可以继续游戏，但不会向其中保存任何内容。</translation>
    </message>
    <message>
        <source>A saved file was damaged (%1). %2 The file is kept as %3</source>
        <extracomment>%2 is a sentence on what was lost.</extracomment>
        <translation>存档已损坏（%1）。%2原文件已另存为 %3</translation>
    </message>
    <message>
        <source>Thumbcade cannot save in %1 (%2). You can play, but new scores and paused rounds last only until you quit.</source>
        <translation>Thumbcade 无法在 %1 中存档（%2）。你仍可游玩，但新的成绩和暂停的对局在退出后不会保留。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>A touch arcade.</source>
        <translation>触屏街机合集。</translation>
    </message>
    <message>
        <source>Open this game: %1.</source>
        <translation>打开指定游戏：%1。</translation>
    </message>
    <message>
        <source>Seed the first round with this number.</source>
        <translation>用这个数作为第一局的随机种子。</translation>
    </message>
    <message>
        <source>Use this language for now: %1.</source>
        <translation>本次使用指定语言：%1。</translation>
    </message>
    <message>
        <source>Let the bot play, and save nothing.</source>
        <translation>让电脑自动游玩，不保存任何内容。</translation>
    </message>
    <message>
        <source>Start in full screen.</source>
        <translation>以全屏启动。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>There is no game &apos;%1&apos;. The games are: %2.</source>
        <translation>没有名为“%1”的游戏。可选的游戏有：%2。</translation>
    </message>
    <message>
        <source>There is no language &apos;%1&apos;. The languages are: %2.</source>
        <translation>没有语言“%1”。可选的语言有：%2。</translation>
    </message>
    <message>
        <source>The seed &apos;%1&apos; is not a whole number from 0 to 4294967295.</source>
        <translation>种子“%1”不是 0 到 4294967295 之间的整数。</translation>
    </message>
    <message>
        <source>Join the Arena room with this join code or address.</source>
        <translation>用这个加入码或地址加入蛇斗场房间。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a join code nor an address such as ws://HOST:PORT/CODE.</source>
        <translation>“%1”既不是加入码，也不是 ws://HOST:PORT/CODE 这样的地址。</translation>
    </message>
    <message>
        <source>Open that game at this mode.</source>
        <translation>以此模式打开该游戏。</translation>
    </message>
    <message>
        <source>--mode needs --game.</source>
        <translation>--mode 需要与 --game 一起使用。</translation>
    </message>
    <message>
        <source>There is no mode &apos;%1&apos;. The modes are: %2.</source>
        <translation>没有“%1”这个模式。可选模式：%2。</translation>
    </message>
    <message>
        <source>Open that game at this stage. One that is locked is only practice.</source>
        <translation>打开该游戏的这一关。未解锁的关卡仅供练习。</translation>
    </message>
    <message>
        <source>--stage needs --game, and neither --mode nor --join.</source>
        <translation>--stage 需要 --game，且不能与 --mode 或 --join 同用。</translation>
    </message>
    <message>
        <source>This game has no stages.</source>
        <translation>这个游戏没有关卡。</translation>
    </message>
    <message>
        <source>There is no stage &apos;%1&apos;. The stages are 1 to %2.</source>
        <translation>没有关卡“%1”。关卡为 1 到 %2。</translation>
    </message>
</context>
<context>
    <name>OverPanel</name>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Round ended</source>
        <translation>本局结束</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Stage clear!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Stage failed</source>
        <translation>闯关失败</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
</context>
<context>
    <name>PanelHeader</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消静音</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Online play cannot pause. The match goes on.</source>
        <translation>联机时无法暂停，比赛仍在继续。</translation>
    </message>
    <message>
        <source>End round</source>
        <translation>结束本局</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>PhysicsBench</name>
    <message>
        <source>Fling the balls with a finger</source>
        <translation>用手指甩动小球</translation>
    </message>
    <message>
        <source>%1 balls   step %2 ms   %3 frames a second</source>
        <translation>%1 个球   每步 %2 毫秒   每秒 %3 帧</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿越</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风力</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>弹性</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>PinchBench</name>
    <message>
        <source>Two fingers scale, turn and move</source>
        <translation>双指缩放、旋转和移动</translation>
    </message>
    <message>
        <source>Drag moves, the wheel scales, Shift and the wheel turn</source>
        <translation>拖动移动，滚轮缩放，Shift 加滚轮旋转</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Kills</source>
        <translation>击杀</translation>
    </message>
    <message>
        <source>Nobody scored</source>
        <translation>无人得分</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>电脑获胜</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>You beat the bots!</source>
        <translation>你们战胜了电脑！</translation>
    </message>
    <message>
        <source>Points from food and kills</source>
        <translation>进食与击杀得分</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Just watching</source>
        <translation>全程围观</translation>
    </message>
    <message>
        <source>Got %1 ×%2</source>
        <translation>击杀 %1 ×%2</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>全场最长：%1</translation>
    </message>
    <message>
        <source>Never crashed</source>
        <translation>零失误</translation>
    </message>
    <message>
        <source>Bots caught: %1</source>
        <translation>击杀电脑：%1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Only one crash</source>
        <translation>仅失误一次</translation>
    </message>
    <message>
        <source>Daredevil: %1 crashes</source>
        <translation>拼命三郎：撞了 %1 次</translation>
    </message>
    <message>
        <source>Most lives left</source>
        <translation>剩余生命最多</translation>
    </message>
    <message>
        <source>Level on lives, so kills decide</source>
        <translation>生命相同，比击杀数</translation>
    </message>
    <message>
        <source>Last one left</source>
        <translation>坚持到了最后</translation>
    </message>
</context>
<context>
    <name>ProfileFile</name>
    <message>
        <source>There is no good copy of it, so scores, progress and settings start afresh.</source>
        <translation>没有可用的备份，成绩、进度和设置已重置。</translation>
    </message>
    <message>
        <source>Its last good copy has taken its place, and nothing was lost.</source>
        <translation>已从备份恢复，没有任何损失。</translation>
    </message>
    <message>
        <source>Only what was wrong has been reset; all else is kept.</source>
        <translation>仅重置了出错的数据，其余全部保留。</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
</context>
<context>
    <name>RecordBadge</name>
    <message>
        <source>Past your best</source>
        <translation>已超过最高分</translation>
    </message>
</context>
<context>
    <name>RoomPage</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Join code or address</source>
        <translation>加入码或地址</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>等待房主开始</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>You are the host, so the room ends for your friends too.</source>
        <translation>你是房主，离开后好友也会退出房间。</translation>
    </message>
    <message>
        <source>Friends on this network choose Join, then tap your room or type this code.</source>
        <translation>同一网络的好友选择“加入”，再点你的房间或输入此加入码。</translation>
    </message>
    <message>
        <source>The host has been asked to let you in.</source>
        <translation>已申请加入，等待房主同意。</translation>
    </message>
    <message>
        <source>Tap a room nearby, or type a host&apos;s code or a server&apos;s address.</source>
        <translation>点一下附近的房间，或输入加入码、服务器地址。</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>取消申请</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结算</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>The host has been asked. Their match has %1 left.</source>
        <translation>已向房主申请。本局还剩 %1。</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>准备</translation>
    </message>
</context>
<context>
    <name>RoomsNearby</name>
    <message>
        <source>Looking for rooms nearby…</source>
        <translation>正在搜索附近的房间…</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message>
        <source>%1 · Practice, not recorded</source>
        <translation>%1 · 练习，不计成绩</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>Way to the goal</source>
        <translation>到终点的进度</translation>
    </message>
</context>
<context>
    <name>SaveFolder</name>
    <message>
        <source>larger than %1 MiB</source>
        <translation>超过 %1 MiB</translation>
    </message>
    <message>
        <source>unreadable from byte %1</source>
        <translation>从第 %1 字节起无法解析</translation>
    </message>
    <message>
        <source>wrong value at %1</source>
        <translation>%1 处的值有误</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>another copy of Thumbcade keeps it locked</source>
        <translation>另一个 Thumbcade 一直锁定着它</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>磁盘已满或出现故障</translation>
    </message>
</context>
<context>
    <name>ScoresPanel</name>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Top ten: %1</source>
        <translation>前十名：%1</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>暂无成绩</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消静音</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减弱动态效果</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>左手布局</translation>
    </message>
    <message>
        <source>Direction pad</source>
        <translation>屏幕方向键</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>振动</translation>
    </message>
    <message>
        <source>Game keys</source>
        <translation>游戏按键</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>ShopPage</name>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>强化</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>战机</translation>
    </message>
    <message>
        <source>Drones</source>
        <translation>僚机</translation>
    </message>
</context>
<context>
    <name>SnakeGame</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>渐快</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>密室</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>围墙</translation>
    </message>
    <message>
        <source>The edges are deadly. Fill the board to win.</source>
        <translation>撞墙即败，填满棋盘即胜。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿越</translation>
    </message>
    <message>
        <source>Leave by one edge, come back by the other.</source>
        <translation>从一边出去，从另一边回来。</translation>
    </message>
    <message>
        <source>Six mazes. Matching portals are linked.</source>
        <translation>六座迷宫，形状相同的传送门彼此相通。</translation>
    </message>
    <message>
        <source>Today&apos;s maze and food, the same for everyone.</source>
        <translation>今天的迷宫和食物，人人相同。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>连吃</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>上锁</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Mice</source>
        <translation>田鼠</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>推箱</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>裂地</translation>
    </message>
    <message>
        <source>Saws</source>
        <translation>圆锯</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>分身</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>极速</translation>
    </message>
    <message>
        <source>Ever faster. Quick fruit builds a streak.</source>
        <translation>越吃越快，连吃加倍得分。</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>You ran into your twin</source>
        <translation>撞上分身了</translation>
    </message>
    <message>
        <source>You ran into the rival</source>
        <translation>撞上对手了</translation>
    </message>
    <message>
        <source>Too short to survive a toadstool</source>
        <translation>身子太短，扛不住毒蘑菇</translation>
    </message>
    <message>
        <source>You fell into a pit</source>
        <translation>掉进坑里了</translation>
    </message>
    <message>
        <source>The spikes were up</source>
        <translation>撞上地刺了</translation>
    </message>
    <message>
        <source>A ghost caught you</source>
        <translation>被幽灵抓住了</translation>
    </message>
    <message>
        <source>That was locked</source>
        <translation>还没开锁呢</translation>
    </message>
    <message>
        <source>You hit a wall</source>
        <translation>撞墙了</translation>
    </message>
    <message>
        <source>Night falls!</source>
        <translation>天黑了！</translation>
    </message>
    <message>
        <source>Faster!</source>
        <translation>加速！</translation>
    </message>
    <message>
        <source>Windfall!</source>
        <translation>苹果掉下来了！</translation>
    </message>
    <message>
        <source>Here come the mice!</source>
        <translation>老鼠来了！</translation>
    </message>
    <message>
        <source>More crates!</source>
        <translation>又来箱子了！</translation>
    </message>
    <message>
        <source>The floor is cracking!</source>
        <translation>地面裂开了！</translation>
    </message>
    <message>
        <source>The doors are closing!</source>
        <translation>门要关了！</translation>
    </message>
    <message>
        <source>Walls are rising!</source>
        <translation>墙升起来了！</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>小心！</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转弯</translation>
    </message>
    <message>
        <source>Lose at most %1 hearts</source>
        <translation>最多失去 %1 颗心</translation>
    </message>
    <message>
        <source>Lose at most one heart</source>
        <translation>最多失去一颗心</translation>
    </message>
    <message>
        <source>Don&apos;t bump into anything</source>
        <translation>全程不碰撞</translation>
    </message>
    <message>
        <source>Eat at most %1 toadstools</source>
        <translation>最多吃 %1 个毒蘑菇</translation>
    </message>
    <message>
        <source>Eat at most one toadstool</source>
        <translation>最多吃一个毒蘑菇</translation>
    </message>
    <message>
        <source>Don&apos;t eat a toadstool</source>
        <translation>不吃毒蘑菇</translation>
    </message>
    <message>
        <source>Break at most %1 crates</source>
        <translation>最多撞坏 %1 个箱子</translation>
    </message>
    <message>
        <source>Break at most one crate</source>
        <translation>最多撞坏一个箱子</translation>
    </message>
    <message>
        <source>Don&apos;t break a crate</source>
        <translation>不撞坏箱子</translation>
    </message>
    <message>
        <source>Turn at most %1 times</source>
        <translation>转弯不超过 %1 次</translation>
    </message>
    <message>
        <source>Finish at most %1 cells long</source>
        <translation>过关时身长不超过 %1 格</translation>
    </message>
    <message>
        <source>Finish at least %1 cells long</source>
        <translation>过关时身长达到 %1 格</translation>
    </message>
    <message>
        <source>Catch %1 cherries</source>
        <translation>吃到 %1 颗樱桃</translation>
    </message>
    <message>
        <source>Catch a cherry</source>
        <translation>吃到一颗樱桃</translation>
    </message>
    <message>
        <source>Catch %1 mice</source>
        <translation>抓到 %1 只老鼠</translation>
    </message>
    <message>
        <source>Catch a mouse</source>
        <translation>抓到一只老鼠</translation>
    </message>
    <message>
        <source>Trap the rival %1 times</source>
        <translation>困住对手 %1 次</translation>
    </message>
    <message>
        <source>Trap the rival</source>
        <translation>困住对手</translation>
    </message>
    <message>
        <source>Make a streak of %1</source>
        <translation>达成 %1 连吃</translation>
    </message>
    <message>
        <source>You bit your own tail</source>
        <translation>咬到自己的尾巴了</translation>
    </message>
    <message>
        <source>A saw got you</source>
        <translation>被圆锯击中了</translation>
    </message>
    <message>
        <source>You hit the outer wall</source>
        <translation>撞到围墙了</translation>
    </message>
    <message>
        <source>A storm breaks!</source>
        <translation>暴风雨来了！</translation>
    </message>
    <message>
        <source>Alarm! Grab it and run!</source>
        <translation>警报响了！拿了快跑！</translation>
    </message>
    <message>
        <source>The roof is coming down!</source>
        <translation>洞顶要塌了！</translation>
    </message>
    <message>
        <source>The mirror cracks!</source>
        <translation>镜子裂开了！</translation>
    </message>
    <message>
        <source>Eat an apple to start a streak</source>
        <translation>吃个苹果，开始连吃</translation>
    </message>
    <message>
        <source>Streak over. An apple starts a new one</source>
        <translation>连吃断了，吃个苹果重新开始</translation>
    </message>
    <message>
        <source>Streak %1! Eat before the ring runs out</source>
        <translation>%1 连吃！趁圆圈消失前再吃一个</translation>
    </message>
    <message>
        <source>Streak %1! Each apple now scores %2</source>
        <translation>%1 连吃！每个苹果得 %2 分</translation>
    </message>
    <message>
        <source>It hunts you! Keep away!</source>
        <translation>蛇王来袭！快躲开！</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>围困</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连吃</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>撞坏</translation>
    </message>
    <message>
        <source>The Old Serpent got you</source>
        <translation>被老蛇王咬到了</translation>
    </message>
    <message>
        <source>The rival won the race</source>
        <translation>对手抢先吃够了</translation>
    </message>
</context>
<context>
    <name>SnakeView</name>
    <message>
        <source>Swipe anywhere to turn. Eat apples, and do not bite yourself.</source>
        <translation>在任意位置滑动来转向。吃苹果，别咬到自己。</translation>
    </message>
    <message>
        <source>Turn with the arrows or WASD, or drag. Eat apples, and do not bite yourself.</source>
        <translation>用方向键、WASD 或拖动来转向。吃苹果，别咬到自己。</translation>
    </message>
    <message>
        <source>Swipe any way to start</source>
        <translation>滑动屏幕，立即出发</translation>
    </message>
    <message>
        <source>Press an arrow to start</source>
        <translation>按方向键，立即出发</translation>
    </message>
    <message>
        <source>Turn a safe way to go on</source>
        <translation>转向安全的方向即可继续</translation>
    </message>
    <message>
        <source>%1. Turn a safe way</source>
        <translation>%1，请转向安全的方向</translation>
    </message>
</context>
<context>
    <name>SpellbookPage</name>
    <message>
        <source>Too like this one!</source>
        <translation>和这个太像啦！</translation>
    </message>
    <message>
        <source>Try a simpler shape.</source>
        <translation>画个简单点的吧。</translation>
    </message>
    <message>
        <source>Once more, nice and clear!</source>
        <translation>再画一次，画清楚些！</translation>
    </message>
    <message>
        <source>That looks different. Again!</source>
        <translation>不太一样，再画一次！</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>魔法书</translation>
    </message>
    <message>
        <source>Tap a ghost to change its symbol.</source>
        <translation>点一个幽灵，换掉它的符号。</translation>
    </message>
    <message>
        <source>Try it out, then keep it!</source>
        <translation>试一试，再保存！</translation>
    </message>
    <message>
        <source>Draw it again, or keep it.</source>
        <translation>再画一次，或直接保存。</translation>
    </message>
    <message>
        <source>This one was damaged. Draw it again.</source>
        <translation>这个符号损坏了，请重画。</translation>
    </message>
    <message>
        <source>Draw a new symbol in one stroke.</source>
        <translation>一笔画出新符号。</translation>
    </message>
    <message>
        <source>Symbol %1</source>
        <translation>符号 %1</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦掉</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>SpellsGame</name>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>The night never ends.</source>
        <translation>长夜没有尽头。</translation>
    </message>
    <message>
        <source>Tonight&apos;s ghosts, the same for everyone.</source>
        <translation>今夜的幽灵，人人相同。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Banished</source>
        <translation>驱散</translation>
    </message>
    <message>
        <source>A heart!</source>
        <translation>得到一颗心！</translation>
    </message>
    <message>
        <source>%1 at once!</source>
        <translation>一笔 %1 个！</translation>
    </message>
    <message>
        <source>Wrong symbol!</source>
        <translation>画错了！</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>被挡住了！</translation>
    </message>
    <message>
        <source>Close call!</source>
        <translation>好险！</translation>
    </message>
    <message>
        <source>Revived!</source>
        <translation>复活了！</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>谢谢你！</translation>
    </message>
    <message>
        <source>Not the fairy!</source>
        <translation>别打仙子！</translation>
    </message>
    <message>
        <source>Hex!</source>
        <translation>诅咒！</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>一笔命中</translation>
    </message>
    <message>
        <source>Close calls</source>
        <translation>极限击杀</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The Gravedigger</source>
        <translation>掘墓人</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>老橡树精</translation>
    </message>
    <message>
        <source>The Iron Twins</source>
        <translation>铁甲双子</translation>
    </message>
    <message>
        <source>The Bog King</source>
        <translation>沼泽之王</translation>
    </message>
    <message>
        <source>The Eclipse</source>
        <translation>日蚀魔</translation>
    </message>
    <message>
        <source>Draw both symbols at once, with two fingers</source>
        <translation>用两根手指同时画出两个符号</translation>
    </message>
    <message>
        <source>Turn the wheel or right-click to pinch</source>
        <translation>滚动滚轮或点右键来捏破</translation>
    </message>
    <message>
        <source>Pinch two fingers together</source>
        <translation>双指捏合</translation>
    </message>
    <message>
        <source>He hides behind the ghosts that he raises</source>
        <translation>他会召唤幽灵，躲在后面</translation>
    </message>
    <message>
        <source>Knock its acorns back at it</source>
        <translation>把橡果打回去</translation>
    </message>
    <message>
        <source>Remember its symbols, and draw them in the dark</source>
        <translation>记住符号，变暗后再画</translation>
    </message>
    <message>
        <source>Draw this to call the lightning</source>
        <translation>画出它，召唤闪电</translation>
    </message>
    <message>
        <source>Draw this to catch the heart</source>
        <translation>画出它，接住爱心</translation>
    </message>
    <message>
        <source>Draw the ghost&apos;s symbol, anywhere</source>
        <translation>在任意位置画出幽灵的符号</translation>
    </message>
    <message>
        <source>Imps come late and fast: take them first</source>
        <translation>小恶魔来得晚、冲得快，先打它</translation>
    </message>
    <message>
        <source>Each hit drives a brute back</source>
        <translation>每次命中都能击退巨怪</translation>
    </message>
    <message>
        <source>A twin splits in two: leave time for both</source>
        <translation>分身怪会一分为二，留足时间</translation>
    </message>
    <message>
        <source>A shade shows one symbol at a time</source>
        <translation>暗影一次只露出一个符号</translation>
    </message>
    <message>
        <source>Finish your stroke while the shield is down</source>
        <translation>趁盾牌放下时收笔</translation>
    </message>
    <message>
        <source>Draw before the jester&apos;s symbol changes</source>
        <translation>趁小丑的符号没变，快画</translation>
    </message>
    <message>
        <source>Weaken both, then finish them one after the other</source>
        <translation>先把两只都打残，再接连解决</translation>
    </message>
    <message>
        <source>Never draw a fairy&apos;s symbol. Let her reach you</source>
        <translation>别画仙子的符号，让她飞到你身边</translation>
    </message>
    <message>
        <source>Remember its symbols before it hides them</source>
        <translation>趁它藏起符号前记住</translation>
    </message>
    <message>
        <source>Burst the pumpkin first: it strikes all the rest</source>
        <translation>先引爆南瓜，它会炸到所有幽灵</translation>
    </message>
    <message>
        <source>The lantern shields the rest: put it out first</source>
        <translation>提灯护着其他幽灵，先熄灭它</translation>
    </message>
    <message>
        <source>The witch adds symbols until you stop her</source>
        <translation>不打倒女巫，她会不断添加符号</translation>
    </message>
    <message>
        <source>A hit wakes the sleeper, so leave it till last</source>
        <translation>瞌睡鬼一打就醒，留到最后</translation>
    </message>
    <message>
        <source>One stroke hits every ghost that shows it</source>
        <translation>一笔能命中所有同符号的幽灵</translation>
    </message>
    <message>
        <source>Draw its symbols from left to right</source>
        <translation>按从左到右的顺序画出符号</translation>
    </message>
    <message>
        <source>You struck a fairy</source>
        <translation>你误伤了仙子</translation>
    </message>
    <message>
        <source>%1 reached you</source>
        <translation>被%1抓住了</translation>
    </message>
    <message>
        <source>An acorn hit you</source>
        <translation>被橡果砸中了</translation>
    </message>
    <message>
        <source>Wrong symbols left you dazed</source>
        <translation>连连画错，头晕眼花</translation>
    </message>
    <message>
        <source>The ghosts reached you</source>
        <translation>被幽灵抓住了</translation>
    </message>
    <message>
        <source>Lose no heart</source>
        <translation>无伤通关</translation>
    </message>
    <message>
        <source>Draw no wrong symbol</source>
        <translation>不画错符号</translation>
    </message>
    <message>
        <source>Reach a ×%1 combo</source>
        <translation>连击达到 ×%1</translation>
    </message>
    <message>
        <source>Hit %1 ghosts with one stroke</source>
        <translation>一笔命中 %1 只幽灵</translation>
    </message>
    <message>
        <source>Banish %1 at the last moment</source>
        <translation>极限击杀 %1 次</translation>
    </message>
    <message>
        <source>Lose one heart at most</source>
        <translation>最多失去一颗爱心</translation>
    </message>
    <message>
        <source>Draw both at once</source>
        <translation>要同时画出两个</translation>
    </message>
    <message>
        <source>Enraged!</source>
        <translation>狂暴！</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Draw both symbols, one after the other</source>
        <translation>两个符号连着画</translation>
    </message>
</context>
<context>
    <name>SpellsView</name>
    <message>
        <source>Each ghost carries a symbol. Draw it anywhere on the screen, before the ghost reaches you.</source>
        <translation>每只幽灵都带着符号。趁它靠近前，在屏幕任意位置画出来。</translation>
    </message>
</context>
<context>
    <name>StageButton</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>StageNode</name>
    <message>
        <source>Stars: %1</source>
        <translation>星星：%1</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未解锁</translation>
    </message>
</context>
<context>
    <name>StagePreview</name>
    <message>
        <source>Next: %1</source>
        <translation>下一关：%1</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>First light</source>
        <translation>曙光</translation>
    </message>
    <message>
        <source>Green gems multiply your score</source>
        <translation>绿宝石能提高得分倍率</translation>
    </message>
    <message>
        <source>Clear every wave</source>
        <translation>消灭所有敌人</translation>
    </message>
    <message>
        <source>Wasps</source>
        <translation>黄蜂</translation>
    </message>
    <message>
        <source>They dash straight, so step aside</source>
        <translation>它们直冲过来，往旁边躲</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>交叉火力</translation>
    </message>
    <message>
        <source>Mitosis</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>The Warden</source>
        <translation>守卫者</translation>
    </message>
    <message>
        <source>Quick feet</source>
        <translation>身轻如燕</translation>
    </message>
    <message>
        <source>Shield wall</source>
        <translation>盾墙</translation>
    </message>
    <message>
        <source>The swarm</source>
        <translation>虫群</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>母巢</translation>
    </message>
    <message>
        <source>The Grid</source>
        <translation>光网</translation>
    </message>
    <message>
        <source>The Comb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>The churchyard</source>
        <translation>教堂墓园</translation>
    </message>
    <message>
        <source>Banish the boss</source>
        <translation>驱散首领</translation>
    </message>
    <message>
        <source>The deep wood</source>
        <translation>幽深森林</translation>
    </message>
    <message>
        <source>The castle</source>
        <translation>古堡</translation>
    </message>
    <message>
        <source>The crystal cave</source>
        <translation>水晶洞窟</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>山巅</translation>
    </message>
    <message>
        <source>The last ghost fades into the dawn. The wizard puts down his wand, and puts the kettle on.</source>
        <translation>最后一只幽灵消散在晨光里。巫师放下魔杖，沏上了一壶茶。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Hold longer to jump further</source>
        <translation>按得越久，跳得越远</translation>
    </message>
    <message>
        <source>Reach the flag</source>
        <translation>到达终点旗</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>正中靶心</translation>
    </message>
    <message>
        <source>Treasure Hunt</source>
        <translation>寻宝</translation>
    </message>
    <message>
        <source>Gems lie near the edge. How greedy are you?</source>
        <translation>宝石就在边上，敢不敢拿？</translation>
    </message>
    <message>
        <source>Wind-up Toys</source>
        <translation>发条玩具</translation>
    </message>
    <message>
        <source>Some blocks pay if you stand still on them</source>
        <translation>在特别的方块上停一停，有奖励</translation>
    </message>
    <message>
        <source>Bedsprings</source>
        <translation>弹簧床</translation>
    </message>
    <message>
        <source>A spring throws you much further, so hold less</source>
        <translation>弹簧弹得更远，少按一会儿</translation>
    </message>
    <message>
        <source>Bath Time</source>
        <translation>洗澡时间</translation>
    </message>
    <message>
        <source>The bath has run over. Keep ahead of the suds!</source>
        <translation>浴缸漫出来了，别被泡泡追上！</translation>
    </message>
    <message>
        <source>Dodgems</source>
        <translation>碰碰车</translation>
    </message>
    <message>
        <source>Carts roll to and fro. Jump to where one will be</source>
        <translation>小车来回跑，算好落点再跳</translation>
    </message>
    <message>
        <source>Shooting Gallery</source>
        <translation>打靶场</translation>
    </message>
    <message>
        <source>These cross your path. Time it to meet them</source>
        <translation>方块横着走，看准时机再跳</translation>
    </message>
    <message>
        <source>Two Tickets</source>
        <translation>两张门票</translation>
    </message>
    <message>
        <source>One way is safe and one is rich. Tap to choose</source>
        <translation>一条稳妥，一条有宝。轻点换路</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>It turns with you aboard, so the gap keeps changing</source>
        <translation>它带着你转，距离一直在变</translation>
    </message>
    <message>
        <source>Trapeze</source>
        <translation>空中飞人</translation>
    </message>
    <message>
        <source>Spring from the ground to a moving catcher</source>
        <translation>从弹簧起跳，落到移动的方块上</translation>
    </message>
    <message>
        <source>The Big Wheel</source>
        <translation>摩天轮</translation>
    </message>
    <message>
        <source>Sea Breeze</source>
        <translation>海风</translation>
    </message>
    <message>
        <source>Loose Rock</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Cracked blocks give way. Do not linger</source>
        <translation>有裂缝的会塌，别停留</translation>
    </message>
    <message>
        <source>Squalls</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>Wait for the lull, or ride the gust and save time</source>
        <translation>等风停，或者乘风抢时间</translation>
    </message>
    <message>
        <source>Goat Track</source>
        <translation>羊肠小道</translation>
    </message>
    <message>
        <source>The short cuts are windy and loose. The long way is calm</source>
        <translation>近路风大石松，远路风平浪静</translation>
    </message>
    <message>
        <source>Kite Flying</source>
        <translation>放风筝</translation>
    </message>
    <message>
        <source>Long flights from springs, with the wind and against it</source>
        <translation>借弹簧远飞，有顺风也有逆风</translation>
    </message>
    <message>
        <source>Black Ice</source>
        <translation>暗冰</translation>
    </message>
    <message>
        <source>You slide on after landing, so land short</source>
        <translation>落地后会滑行，跳近一点</translation>
    </message>
    <message>
        <source>Jelly on a Plate</source>
        <translation>果冻</translation>
    </message>
    <message>
        <source>It shrinks from the moment you see it</source>
        <translation>它一出现就开始缩小</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>冰壶</translation>
    </message>
    <message>
        <source>Judge the slide so that it stops on the gem</source>
        <translation>算好滑行，正好停在宝石上</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>进退两难</translation>
    </message>
    <message>
        <source>While you wait for a bonus, the next block shrinks</source>
        <translation>等奖励的时候，下一块正在缩小</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Down the ice, with the mountain behind you</source>
        <translation>雪山压过来了，沿着冰面冲下去</translation>
    </message>
    <message>
        <source>Phantoms</source>
        <translation>幻影</translation>
    </message>
    <message>
        <source>They come and go. Land while one is there</source>
        <translation>方块时隐时现，趁它在时落下</translation>
    </message>
    <message>
        <source>Launch Window</source>
        <translation>发射窗口</translation>
    </message>
    <message>
        <source>Leap for a far block before it has appeared</source>
        <translation>不等远处的方块出现就起跳</translation>
    </message>
    <message>
        <source>Solar Wind</source>
        <translation>太阳风</translation>
    </message>
    <message>
        <source>Ride an orbit, and leave it through the wind</source>
        <translation>乘着轨道转，再顶着风跳出去</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>Each fork asks which you do best: timing or distance</source>
        <translation>每个岔路都在问：拼时机还是拼力度？</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>玩具房</translation>
    </message>
    <message>
        <source>Fairground</source>
        <translation>游乐园</translation>
    </message>
    <message>
        <source>Cliffs</source>
        <translation>峡谷</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>星空</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>第一口</translation>
    </message>
    <message>
        <source>Hedgerows</source>
        <translation>树篱</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>A toadstool costs points and tail</source>
        <translation>毒蘑菇会扣分，还会断尾</translation>
    </message>
    <message>
        <source>Field Mice</source>
        <translation>田鼠</translation>
    </message>
    <message>
        <source>They run until they tire, so corner them</source>
        <translation>它们跑累才停，逼到角落吧</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>鼹鼠洞</translation>
    </message>
    <message>
        <source>The only way across is underground</source>
        <translation>想过去，只能钻地洞</translation>
    </message>
    <message>
        <source>The Great Maze</source>
        <translation>大迷宫</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>锁与钥匙</translation>
    </message>
    <message>
        <source>A key opens the doors of its shape</source>
        <translation>钥匙能打开同形状的门</translation>
    </message>
    <message>
        <source>Strongboxes</source>
        <translation>保险箱</translation>
    </message>
    <message>
        <source>Fetch the key, then its apple</source>
        <translation>先拿钥匙，再吃苹果</translation>
    </message>
    <message>
        <source>Spike Hall</source>
        <translation>地刺长廊</translation>
    </message>
    <message>
        <source>Cross while the spikes are down</source>
        <translation>趁地刺收起时通过</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>三把钥匙</translation>
    </message>
    <message>
        <source>Each room hides the key to the next</source>
        <translation>每间房都藏着下一间的钥匙</translation>
    </message>
    <message>
        <source>Time Lock</source>
        <translation>定时锁</translation>
    </message>
    <message>
        <source>The doors shut again, so do not linger</source>
        <translation>门会再关上，别逗留</translation>
    </message>
    <message>
        <source>The Heist</source>
        <translation>金库大盗</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>搬运工</translation>
    </message>
    <message>
        <source>Push a crate onto a mark</source>
        <translation>把木箱推到标记上</translation>
    </message>
    <message>
        <source>Thin Crust</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>Cracked floor falls in behind you</source>
        <translation>裂开的地面会在身后塌陷</translation>
    </message>
    <message>
        <source>Bridge Builder</source>
        <translation>填坑铺路</translation>
    </message>
    <message>
        <source>A crate fills a pit, and makes a way</source>
        <translation>用木箱填坑，开出一条路</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>锯木场</translation>
    </message>
    <message>
        <source>Saws hurt your head, but bounce off your body</source>
        <translation>圆锯只伤头，碰到身子会弹开</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>没有回头路</translation>
    </message>
    <message>
        <source>The whole floor crumbles, so never cross your trail</source>
        <translation>整片地都会塌，别走老路</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>大塌方</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>熄灯</translation>
    </message>
    <message>
        <source>Haunted</source>
        <translation>幽灵出没</translation>
    </message>
    <message>
        <source>A ghost follows you, but cannot cross your body</source>
        <translation>幽灵紧追不舍，但穿不过你的身子</translation>
    </message>
    <message>
        <source>The Rival</source>
        <translation>劲敌</translation>
    </message>
    <message>
        <source>Beat it to the apple, or box it in</source>
        <translation>抢先吃到苹果，或者围住它</translation>
    </message>
    <message>
        <source>Midnight Feast</source>
        <translation>午夜盛宴</translation>
    </message>
    <message>
        <source>Too long for the glade? Toadstools slim you down</source>
        <translation>长得转不开身？毒蘑菇帮你瘦身</translation>
    </message>
    <message>
        <source>Owl Light</source>
        <translation>夜猎</translation>
    </message>
    <message>
        <source>Hunt mice from lamp to lamp, with ghosts behind you</source>
        <translation>借着灯光抓田鼠，小心身后的幽灵</translation>
    </message>
    <message>
        <source>The Old Serpent</source>
        <translation>老蛇王</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>倒影</translation>
    </message>
    <message>
        <source>Your twin mirrors you, and eats for you</source>
        <translation>分身与你对称而动，它吃的也算</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>找不同</translation>
    </message>
    <message>
        <source>The halves differ, so steer for both</source>
        <translation>左右不一样，两边都要顾</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>首尾互换</translation>
    </message>
    <message>
        <source>Each apple turns your tail into your head</source>
        <translation>每吃一个苹果，尾巴就变成头</translation>
    </message>
    <message>
        <source>Spare Hands</source>
        <translation>好帮手</translation>
    </message>
    <message>
        <source>Your twin holds the keys, and faces the saws</source>
        <translation>分身能拿钥匙，也得躲圆锯</translation>
    </message>
    <message>
        <source>Pas de Deux</source>
        <translation>双人舞</translation>
    </message>
    <message>
        <source>One floor for both, and your twin is upside down</source>
        <translation>同场共舞，分身上下颠倒</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>镜之殿堂</translation>
    </message>
    <message>
        <source>The last mirror breaks. Beyond it lies the garden, and one apple, just for you.</source>
        <translation>最后一面镜子碎了。镜后正是那座花园，还有一个只属于你的苹果。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>采石场</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>黑夜</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜界</translation>
    </message>
    <message>
        <source>Eat 26 apples</source>
        <translation>吃到 26 个苹果</translation>
    </message>
    <message>
        <source>Eat 22 apples</source>
        <translation>吃到 22 个苹果</translation>
    </message>
    <message>
        <source>Eat 28 apples</source>
        <translation>吃到 28 个苹果</translation>
    </message>
    <message>
        <source>Eat 27 apples</source>
        <translation>吃到 27 个苹果</translation>
    </message>
    <message>
        <source>Eat 30 apples</source>
        <translation>吃到 30 个苹果</translation>
    </message>
    <message>
        <source>Eat 32 apples</source>
        <translation>吃到 32 个苹果</translation>
    </message>
    <message>
        <source>Follow the apples. Edges with arrows lead round</source>
        <translation>跟着苹果走，有箭头的边缘通向对面</translation>
    </message>
    <message>
        <source>Eat 18 apples</source>
        <translation>吃 18 个苹果</translation>
    </message>
    <message>
        <source>Eat 32 apples or mice</source>
        <translation>吃 32 个苹果或老鼠</translation>
    </message>
    <message>
        <source>Three doors deep, and then the alarm goes off</source>
        <translation>闯过三道门，警报就会响起</translation>
    </message>
    <message>
        <source>Haul crates past the saws as the roof comes down</source>
        <translation>躲开圆锯和落石，把箱子推到位</translation>
    </message>
    <message>
        <source>Learn the way by dusk. Eating keeps you lit</source>
        <translation>天黑前记住路，吃东西才能保持光亮</translation>
    </message>
    <message>
        <source>Catch 28 mice</source>
        <translation>抓到 28 只老鼠</translation>
    </message>
    <message>
        <source>Every world comes back, twice over</source>
        <translation>每个世界的考验都加倍归来</translation>
    </message>
    <message>
        <source>The ring fades early now. Equal gaps take equal holds</source>
        <translation>圆环会提前消失。距离相同，蓄力就相同</translation>
    </message>
    <message>
        <source>Aim for the dashed ring, and the wind does the rest</source>
        <translation>瞄准虚线圈，剩下的交给风</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>沙尘暴</translation>
    </message>
    <message>
        <source>Each block hides as you hold. Jump from memory</source>
        <translation>一蓄力方块就消失，凭记忆起跳</translation>
    </message>
    <message>
        <source>The Yeti</source>
        <translation>雪怪</translation>
    </message>
    <message>
        <source>He throws snowballs across your path. Slip between them</source>
        <translation>他朝你的去路扔雪球，看准空当跳过去</translation>
    </message>
    <message>
        <source>Meteor Shower</source>
        <translation>流星雨</translation>
    </message>
    <message>
        <source>Dodge the meteors, from rocks that will not wait</source>
        <translation>躲开流星，脚下的石头可不等人</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>回家的路</translation>
    </message>
    <message>
        <source>Back through all five worlds, and every trick they know</source>
        <translation>重返五个世界，再闯每一种机关</translation>
    </message>
    <message>
        <source>From the stars to the snow, the cliffs and the fair: one last hop, and you are home on the playroom floor, just in time for bed.</source>
        <translation>从星空到雪原，越过悬崖和游乐场。最后一跳，你回到了玩具房，正好赶上睡觉。</translation>
    </message>
    <message>
        <source>First Spells</source>
        <translation>初学咒语</translation>
    </message>
    <message>
        <source>One stroke hits every ghost that shows it</source>
        <translation>一笔能命中所有同符号的幽灵</translation>
    </message>
    <message>
        <source>Banish every ghost</source>
        <translation>驱散所有幽灵</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>Line up the queues, and hit many at once</source>
        <translation>对齐符号，一笔多杀</translation>
    </message>
    <message>
        <source>Little Devils</source>
        <translation>小恶魔</translation>
    </message>
    <message>
        <source>Imps come late and fast</source>
        <translation>小恶魔来得晚、冲得快</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translation>雷雨夜</translation>
    </message>
    <message>
        <source>The Gravedigger</source>
        <translation>掘墓人</translation>
    </message>
    <message>
        <source>He hides behind the ghosts that he raises</source>
        <translation>他会召唤幽灵，躲在后面</translation>
    </message>
    <message>
        <source>Seeing Double</source>
        <translation>分身术</translation>
    </message>
    <message>
        <source>A twin splits in two</source>
        <translation>分身怪会一分为二</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>仙子之环</translation>
    </message>
    <message>
        <source>Spare the fairies, whatever they wear</source>
        <translation>不管带着什么符号，都别打仙子</translation>
    </message>
    <message>
        <source>Pumpkin Patch</source>
        <translation>南瓜田</translation>
    </message>
    <message>
        <source>Burst the pumpkin before it is too late</source>
        <translation>抓紧时间引爆南瓜</translation>
    </message>
    <message>
        <source>Let Sleepers Lie</source>
        <translation>别吵醒它</translation>
    </message>
    <message>
        <source>Hit a sleeper, and it rushes at you</source>
        <translation>瞌睡鬼挨了打就会扑过来</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>老橡树精</translation>
    </message>
    <message>
        <source>Knock its acorns back at it</source>
        <translation>把橡果打回去</translation>
    </message>
    <message>
        <source>Shields Up</source>
        <translation>举盾！</translation>
    </message>
    <message>
        <source>Strike while the shield is down</source>
        <translation>趁盾牌放下时出手</translation>
    </message>
    <message>
        <source>The Fool&apos;s Game</source>
        <translation>小丑的把戏</translation>
    </message>
    <message>
        <source>A jester&apos;s symbol keeps changing</source>
        <translation>小丑的符号变个不停</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>提灯鬼火</translation>
    </message>
    <message>
        <source>The lantern shields all the others</source>
        <translation>提灯护着其他所有幽灵</translation>
    </message>
    <message>
        <source>Two Left Hands</source>
        <translation>左右互搏</translation>
    </message>
    <message>
        <source>Draw two symbols at once</source>
        <translation>同时画出两个符号</translation>
    </message>
    <message>
        <source>The Iron Twins</source>
        <translation>铁甲双子</translation>
    </message>
    <message>
        <source>In the Dark</source>
        <translation>暗影重重</translation>
    </message>
    <message>
        <source>A shade shows one symbol at a time</source>
        <translation>暗影一次只露出一个符号</translation>
    </message>
    <message>
        <source>Star-Crossed</source>
        <translation>苦命鸳鸯</translation>
    </message>
    <message>
        <source>Lovers must fall together</source>
        <translation>情侣必须一起打倒</translation>
    </message>
    <message>
        <source>Pop!</source>
        <translation>啵！</translation>
    </message>
    <message>
        <source>Pinch the bubbles</source>
        <translation>捏破泡泡</translation>
    </message>
    <message>
        <source>Witching Hour</source>
        <translation>女巫之夜</translation>
    </message>
    <message>
        <source>The witch adds symbols until you stop her</source>
        <translation>不打倒女巫，她会不断添加符号</translation>
    </message>
    <message>
        <source>The Bog King</source>
        <translation>沼泽之王</translation>
    </message>
    <message>
        <source>Pinch him before he bursts</source>
        <translation>趁他胀破前捏住他</translation>
    </message>
    <message>
        <source>Peekaboo</source>
        <translation>躲猫猫</translation>
    </message>
    <message>
        <source>Remember what they showed</source>
        <translation>记住它们露出的符号</translation>
    </message>
    <message>
        <source>Hostages</source>
        <translation>投鼠忌器</translation>
    </message>
    <message>
        <source>Fairies fly among the shields: wait for your moment</source>
        <translation>仙子混在盾阵里，看准时机</translation>
    </message>
    <message>
        <source>Huge crowds, all cut from one thread</source>
        <translation>大军压境，符号一脉相连</translation>
    </message>
    <message>
        <source>The Long Stair</source>
        <translation>登天长阶</translation>
    </message>
    <message>
        <source>Every trick once more, with no rest</source>
        <translation>所有招数轮番上阵，没有喘息</translation>
    </message>
    <message>
        <source>The Eclipse</source>
        <translation>日蚀魔</translation>
    </message>
    <message>
        <source>Remember its symbols, and draw them in the dark</source>
        <translation>记住符号，变暗后再画</translation>
    </message>
    <message>
        <source>Brutes take many hits, but lightning strikes them all</source>
        <translation>巨怪很耐打，闪电却能横扫全场</translation>
    </message>
    <message>
        <source>Eat quickly for a streak, and mind the hedges</source>
        <translation>吃得快就能连吃，当心树篱</translation>
    </message>
    <message>
        <source>Eat 24 apples</source>
        <translation>吃 24 个苹果</translation>
    </message>
    <message>
        <source>A storm is coming, and it will blow the gates shut</source>
        <translation>暴风雨将至，会把门一扇扇吹上</translation>
    </message>
    <message>
        <source>Eat 20 apples</source>
        <translation>吃 20 个苹果</translation>
    </message>
    <message>
        <source>Eat 38 apples</source>
        <translation>吃 38 个苹果</translation>
    </message>
    <message>
        <source>Eat 29 apples</source>
        <translation>吃 29 个苹果</translation>
    </message>
    <message>
        <source>Eat 47 apples</source>
        <translation>吃 47 个苹果</translation>
    </message>
    <message>
        <source>Catch a car, ride it over the top, and leap off</source>
        <translation>跳上座舱，转过最高点，再跳下来</translation>
    </message>
    <message>
        <source>Bounce to 5 perfects</source>
        <translation>弹跳中完美落地 5 次</translation>
    </message>
    <message>
        <source>Stop for 2 bonuses ahead of the suds</source>
        <translation>赶在泡沫前停下拿 2 次奖励</translation>
    </message>
    <message>
        <source>Land 5 perfects among the carts</source>
        <translation>在小车间完美落地 5 次</translation>
    </message>
    <message>
        <source>Cross the carts without a fall</source>
        <translation>跳过车阵，一次不掉</translation>
    </message>
    <message>
        <source>Hit 4 bullseyes in the gallery</source>
        <translation>在靶场正中靶心 4 次</translation>
    </message>
    <message>
        <source>Land 5 perfects round the carousels</source>
        <translation>在木马间完美落地 5 次</translation>
    </message>
    <message>
        <source>Land 6 perfects in the trapeze act</source>
        <translation>飞人表演中完美落地 6 次</translation>
    </message>
    <message>
        <source>Collect 2 gems along the wheels</source>
        <translation>乘摩天轮收集 2 颗宝石</translation>
    </message>
    <message>
        <source>Snatch the gem in a headwind</source>
        <translation>顶着逆风拿到宝石</translation>
    </message>
    <message>
        <source>Ride the wind to 5 perfects in a row</source>
        <translation>乘风连续完美落地 5 次</translation>
    </message>
    <message>
        <source>Collect 3 gems among the loose rocks</source>
        <translation>在碎石间收集 3 颗宝石</translation>
    </message>
    <message>
        <source>Land 6 perfects between the squalls</source>
        <translation>在阵风中完美落地 6 次</translation>
    </message>
    <message>
        <source>Collect 3 gems on the short cuts</source>
        <translation>抄近路收集 3 颗宝石</translation>
    </message>
    <message>
        <source>Spring through the wind to 3 gems</source>
        <translation>乘风弹跳，收集 3 颗宝石</translation>
    </message>
    <message>
        <source>Land 5 perfects from memory</source>
        <translation>凭记忆完美落地 5 次</translation>
    </message>
    <message>
        <source>Land 6 perfects on the icy way</source>
        <translation>在冰路上完美落地 6 次</translation>
    </message>
    <message>
        <source>Cross the ice without a fall</source>
        <translation>滑过冰面，一次不掉</translation>
    </message>
    <message>
        <source>Land 6 perfects among the jellies</source>
        <translation>在果冻间完美落地 6 次</translation>
    </message>
    <message>
        <source>Slide onto 3 gems</source>
        <translation>滑行拿到 3 颗宝石</translation>
    </message>
    <message>
        <source>Save 3 gems from the avalanche</source>
        <translation>从雪崩中抢出 3 颗宝石</translation>
    </message>
    <message>
        <source>Steal 3 gems from the yeti</source>
        <translation>从雪怪手里夺走 3 颗宝石</translation>
    </message>
    <message>
        <source>Land 6 perfects among the phantoms</source>
        <translation>在幻影间完美落地 6 次</translation>
    </message>
    <message>
        <source>Take 3 gems from phantoms</source>
        <translation>从幻影上拿到 3 颗宝石</translation>
    </message>
    <message>
        <source>Leap from orbit to 3 gems</source>
        <translation>跃出轨道，收集 3 颗宝石</translation>
    </message>
    <message>
        <source>Collect 3 gems between the meteors</source>
        <translation>在流星间收集 3 颗宝石</translation>
    </message>
    <message>
        <source>Eat all 13 apples</source>
        <translation>吃光 13 个苹果</translation>
    </message>
    <message>
        <source>Catch all 13 mice</source>
        <translation>抓到全部 13 只老鼠</translation>
    </message>
    <message>
        <source>Eat all 35 apples</source>
        <translation>吃光 35 个苹果</translation>
    </message>
    <message>
        <source>Eat all 37 apples and mice</source>
        <translation>吃光苹果和老鼠，共 37 个</translation>
    </message>
    <message>
        <source>Deliver all 12 crates</source>
        <translation>把 12 个箱子全部推到位</translation>
    </message>
    <message>
        <source>Eat all 31 apples</source>
        <translation>吃光 31 个苹果</translation>
    </message>
    <message>
        <source>Deliver 14 crates</source>
        <translation>把 14 个箱子推到位</translation>
    </message>
    <message>
        <source>Eat 22 apples before the rival eats 16</source>
        <translation>在对手吃到 16 个前，吃到 22 个苹果</translation>
    </message>
    <message>
        <source>Race it for apples, and flee when it glows red</source>
        <translation>和它抢苹果，它一发红就快逃</translation>
    </message>
    <message>
        <source>Eat 22 apples before the Serpent eats 14</source>
        <translation>在蛇王吃到 14 个前，吃到 22 个苹果</translation>
    </message>
    <message>
        <source>Two heads, so two symbols at once</source>
        <translation>两个脑袋，就要同时画两个符号</translation>
    </message>
    <message>
        <source>First flight</source>
        <translation>初次飞行</translation>
    </message>
    <message>
        <source>Thrust, then coast along the dots</source>
        <translation>先推进，再沿虚线滑行</translation>
    </message>
    <message>
        <source>Fly through every gate</source>
        <translation>穿过所有星门</translation>
    </message>
    <message>
        <source>Prospector</source>
        <translation>探矿者</translation>
    </message>
    <message>
        <source>Gather the crystals</source>
        <translation>收集水晶</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>抄近路</translation>
    </message>
    <message>
        <source>Leave by one edge, and come in by the other</source>
        <translation>从一边飞出，从另一边飞回</translation>
    </message>
    <message>
        <source>Hot shots</source>
        <translation>炽热弹</translation>
    </message>
    <message>
        <source>Shots fired at speed break armour at once</source>
        <translation>高速时开火，一发即可破甲</translation>
    </message>
    <message>
        <source>Clear the field</source>
        <translation>清空星域</translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>千钧一发</translation>
    </message>
    <message>
        <source>No gun. Skim the rocks to build a combo</source>
        <translation>没有武器。贴着陨石飞来积累连击</translation>
    </message>
    <message>
        <source>The Monolith</source>
        <translation>巨岩之眼</translation>
    </message>
    <message>
        <source>Shoot between its plates, and step out of its lane</source>
        <translation>从护甲缝隙射击，避开它的冲撞路线</translation>
    </message>
    <message>
        <source>Destroy the Monolith</source>
        <translation>摧毁巨岩之眼</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>引力井</translation>
    </message>
    <message>
        <source>The planet bends your path. Let it carry you round</source>
        <translation>行星会弯曲航线，借它的力绕行</translation>
    </message>
    <message>
        <source>Touchdown</source>
        <translation>软着陆</translation>
    </message>
    <message>
        <source>Turn round and brake until the dial is green</source>
        <translation>掉头减速，直到速度表变绿</translation>
    </message>
    <message>
        <source>Land on every pad</source>
        <translation>降落在每个平台上</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>8 字飞行</translation>
    </message>
    <message>
        <source>Skim each planet at speed for a slingshot</source>
        <translation>高速掠过行星，完成引力弹弓</translation>
    </message>
    <message>
        <source>Ring miner</source>
        <translation>星环矿工</translation>
    </message>
    <message>
        <source>The ore is in orbit. Fly with it</source>
        <translation>矿石在轨道上，跟着它飞</translation>
    </message>
    <message>
        <source>Moon hopper</source>
        <translation>追月</translation>
    </message>
    <message>
        <source>Match the moon’s speed before you land</source>
        <translation>先跟上卫星的速度再降落</translation>
    </message>
    <message>
        <source>Supernova</source>
        <translation>超新星</translation>
    </message>
    <message>
        <source>The star swells, and so does its pull</source>
        <translation>恒星不断膨胀，引力也越来越强</translation>
    </message>
    <message>
        <source>Tow line</source>
        <translation>牵引索</translation>
    </message>
    <message>
        <source>Fly near the crate to hook it. It swings behind you</source>
        <translation>靠近货箱即可挂上，它会在身后摆动</translation>
    </message>
    <message>
        <source>Deliver all the cargo</source>
        <translation>送达所有货物</translation>
    </message>
    <message>
        <source>Powder keg</source>
        <translation>火药桶</translation>
    </message>
    <message>
        <source>One shot sets off a chain. Keep out of the rings</source>
        <translation>一发引起连环爆炸，别待在圈里</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>流星锤</translation>
    </message>
    <message>
        <source>No gun, but the crate smashes all that it hits</source>
        <translation>没有武器，但货箱能砸碎一切</translation>
    </message>
    <message>
        <source>Lodestones</source>
        <translation>磁石阵</translation>
    </message>
    <message>
        <source>Magnetic rocks follow you. Lead them, then turn and fire</source>
        <translation>磁石会追着你，引开后回头开火</translation>
    </message>
    <message>
        <source>Heavy lift</source>
        <translation>重载起飞</translation>
    </message>
    <message>
        <source>Haul the crates out of the well, under fire</source>
        <translation>冒着炮火把货箱拖出引力井</translation>
    </message>
    <message>
        <source>The Dredger</source>
        <translation>掘星者</translation>
    </message>
    <message>
        <source>Its jaws stop shots. Dodge the lunge, then fire</source>
        <translation>巨颚能挡子弹，躲开冲撞再开火</translation>
    </message>
    <message>
        <source>Destroy the Dredger</source>
        <translation>摧毁掘星者</translation>
    </message>
    <message>
        <source>Ring of fire</source>
        <translation>火线</translation>
    </message>
    <message>
        <source>These edges burn. Brake before the cross</source>
        <translation>边界在燃烧，看到叉号就减速</translation>
    </message>
    <message>
        <source>Incinerator</source>
        <translation>焚化炉</translation>
    </message>
    <message>
        <source>Hulks cannot be broken. Shoot them into the flames</source>
        <translation>残骸打不碎，用子弹把它们推进火里</translation>
    </message>
    <message>
        <source>Homing beacon</source>
        <translation>归航信标</translation>
    </message>
    <message>
        <source>These edges send you back to the swirl, at full speed</source>
        <translation>边界会把你送回漩涡，速度不变</translation>
    </message>
    <message>
        <source>Solar wind</source>
        <translation>太阳风</translation>
    </message>
    <message>
        <source>The wind blows towards the flames. Lean into it</source>
        <translation>风吹向火焰，顶着风飞</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>弹珠台</translation>
    </message>
    <message>
        <source>Pulsars push you away, and every shot rebounds</source>
        <translation>脉冲星会推开你，子弹都会反弹</translation>
    </message>
    <message>
        <source>Catch the moving gates</source>
        <translation>追上移动的星门</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <translation>堆芯熔毁</translation>
    </message>
    <message>
        <source>Raid the reactor. The edges change at every step</source>
        <translation>突袭反应堆，每一步边界都会变</translation>
    </message>
    <message>
        <source>Steal the core and escape</source>
        <translation>夺走核心并逃离</translation>
    </message>
    <message>
        <source>Event horizon</source>
        <translation>事件视界</translation>
    </message>
    <message>
        <source>Gather the crystals, and fly the laps</source>
        <translation>收集水晶并完成绕行</translation>
    </message>
    <message>
        <source>Comet storm</source>
        <translation>彗星风暴</translation>
    </message>
    <message>
        <source>Red lines show where the comets will pass</source>
        <translation>红线是彗星即将经过的路线</translation>
    </message>
    <message>
        <source>Outlast the storm</source>
        <translation>熬过风暴</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>双星</translation>
    </message>
    <message>
        <source>Tow the cargo between two circling stars</source>
        <translation>拖着货物穿过旋转的双星</translation>
    </message>
    <message>
        <source>The fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Use the moons as cover from the guns</source>
        <translation>用卫星挡住炮火</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>最后冲刺</translation>
    </message>
    <message>
        <source>No gun, and a swarm behind you. Lure it into the holes</source>
        <translation>没有武器，把身后的追兵引进黑洞</translation>
    </message>
    <message>
        <source>The Devourer</source>
        <translation>吞噬者</translation>
    </message>
    <message>
        <source>Circle it at speed: only hot shots hurt it</source>
        <translation>绕着它高速飞行，只有炽热弹有效</translation>
    </message>
    <message>
        <source>Destroy the Devourer</source>
        <translation>摧毁吞噬者</translation>
    </message>
    <message>
        <source>The Devourer folds in on itself, and the stars come out. You cut the engine, and coast home.</source>
        <translation>吞噬者坍缩消失，群星重现。你关掉引擎，一路滑行回家。</translation>
    </message>
    <message>
        <source>The Belt</source>
        <translation>小行星带</translation>
    </message>
    <message>
        <source>Amber Moons</source>
        <translation>琥珀群月</translation>
    </message>
    <message>
        <source>The Scrapyard</source>
        <translation>废船场</translation>
    </message>
    <message>
        <source>The Rift</source>
        <translation>裂隙</translation>
    </message>
    <message>
        <source>The Maw</source>
        <translation>深渊</translation>
    </message>
    <message>
        <source>Pillars stop their shots, and yours</source>
        <translation>柱子挡得住敌弹，也挡得住你的子弹</translation>
    </message>
    <message>
        <source>Collect every core</source>
        <translation>收集所有能量核</translation>
    </message>
    <message>
        <source>Each splits into three: pick up the Fan</source>
        <translation>每个都会一分为三，去捡散射炮</translation>
    </message>
    <message>
        <source>Destroy enough enemies</source>
        <translation>消灭足够多的敌人</translation>
    </message>
    <message>
        <source>Hold your fire</source>
        <translation>停火</translation>
    </message>
    <message>
        <source>No gun: lead them to a gate and fly through it</source>
        <translation>没有武器：把敌人引到光门旁，再穿过去</translation>
    </message>
    <message>
        <source>Its armour turns: follow the gap</source>
        <translation>它的装甲在转，跟紧缺口</translation>
    </message>
    <message>
        <source>Destroy the boss</source>
        <translation>击败首领</translation>
    </message>
    <message>
        <source>They dodge bullets, but not Seekers</source>
        <translation>它们躲得开子弹，躲不开追踪弹</translation>
    </message>
    <message>
        <source>Get round the shields, or Lance through them</source>
        <translation>绕到盾后，或用光矛刺穿</translation>
    </message>
    <message>
        <source>Nests breed until you burn them out</source>
        <translation>不烧掉虫巢，它就一直繁殖</translation>
    </message>
    <message>
        <source>Survive until time is up</source>
        <translation>坚持到时间结束</translation>
    </message>
    <message>
        <source>Honey thieves</source>
        <translation>偷蜜贼</translation>
    </message>
    <message>
        <source>Get to the gems before the thieves do</source>
        <translation>赶在小偷之前拿到宝石</translation>
    </message>
    <message>
        <source>Reach the target score in time</source>
        <translation>限时达到目标分数</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>最后的灯</translation>
    </message>
    <message>
        <source>Raiders ignore you and make for the beacon</source>
        <translation>掠夺者不理你，直奔信标</translation>
    </message>
    <message>
        <source>Keep the beacon alive</source>
        <translation>守住信标</translation>
    </message>
    <message>
        <source>Its pods feed its shield</source>
        <translation>卫星舱为它的护盾供能</translation>
    </message>
    <message>
        <source>Pistons</source>
        <translation>活塞</translation>
    </message>
    <message>
        <source>The walls move, and rockets sweep the lanes</source>
        <translation>墙在移动，火箭扫过通道</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>绊线</translation>
    </message>
    <message>
        <source>Cross each laser while it is dark</source>
        <translation>趁激光熄灭时穿过去</translation>
    </message>
    <message>
        <source>Reach every core in time</source>
        <translation>限时拿到所有能量核</translation>
    </message>
    <message>
        <source>Assembly line</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Shoot mines as the belts carry them past enemies</source>
        <translation>等传送带把地雷送到敌人身边再开火</translation>
    </message>
    <message>
        <source>Snake pit</source>
        <translation>蛇坑</translation>
    </message>
    <message>
        <source>Only the head can be hurt</source>
        <translation>只有蛇头打得动</translation>
    </message>
    <message>
        <source>Sluices</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Doors take turns, and snipers wait behind them</source>
        <translation>闸门轮流开合，狙击手守在门后</translation>
    </message>
    <message>
        <source>The Wyrm</source>
        <translation>熔岩巨龙</translation>
    </message>
    <message>
        <source>Only the tip of its tail is soft</source>
        <translation>只有尾尖是软的</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>暗流</translation>
    </message>
    <message>
        <source>The well bends your shots and swallows what follows you</source>
        <translation>引力井会扭曲弹道，也会吞掉追兵</translation>
    </message>
    <message>
        <source>Safe harbour</source>
        <translation>避风港</translation>
    </message>
    <message>
        <source>Fire only from a zone, and leave before it fades</source>
        <translation>只能在光圈里开火，趁它消失前离开</translation>
    </message>
    <message>
        <source>Ghost ring</source>
        <translation>幽灵环</translation>
    </message>
    <message>
        <source>Cutters head you off, so turn back</source>
        <translation>拦截者会抄近路，及时掉头</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>弹弓</translation>
    </message>
    <message>
        <source>Skim the wells to beat the clock</source>
        <translation>擦着引力井飞，抢回时间</translation>
    </message>
    <message>
        <source>The raft</source>
        <translation>木筏</translation>
    </message>
    <message>
        <source>The floor drifts, and mortars lead their target</source>
        <translation>地板在漂移，迫击炮会打提前量</translation>
    </message>
    <message>
        <source>It is open only while it pulls you in</source>
        <translation>它只在吸你过去时才张开</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Keep ahead of the beam while you gather</source>
        <translation>一边收集，一边躲开旋转的光束</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>No gun, and the sails sweep everything along</source>
        <translation>没有武器，风车叶片推着一切转</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>围城</translation>
    </message>
    <message>
        <source>Snipers pin you down while raiders close in</source>
        <translation>狙击手压制你，掠夺者步步逼近</translation>
    </message>
    <message>
        <source>Eye of the storm</source>
        <translation>风暴眼</translation>
    </message>
    <message>
        <source>Currents carry you out of the zones, and shells fall in them</source>
        <translation>水流把你推出光圈，炮弹却落进来</translation>
    </message>
    <message>
        <source>The gauntlet</source>
        <translation>夹道</translation>
    </message>
    <message>
        <source>Run the whole road, there and back</source>
        <translation>跑完全程，再跑回来</translation>
    </message>
    <message>
        <source>The Sovereign</source>
        <translation>君主</translation>
    </message>
    <message>
        <source>The Sovereign shatters, and light runs back along every line of the grid. Somewhere past its edge, the waves never stop.</source>
        <translation>君主碎裂，光芒重新流遍网格的每一条线。而在边界之外，敌潮永不停歇。</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>熔炉</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>深渊</translation>
    </message>
    <message>
        <source>The Prism</source>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>Crack the armour, and gather the crystals</source>
        <translation>击碎装甲，收集水晶</translation>
    </message>
    <message>
        <source>Fly the laps, then clear the ring</source>
        <translation>绕行星飞行，再清除星环</translation>
    </message>
    <message>
        <source>Outlast the star</source>
        <translation>撑过恒星爆发</translation>
    </message>
    <message>
        <source>Blast a way for the cargo</source>
        <translation>为货箱炸出一条路</translation>
    </message>
    <message>
        <source>Only speed keeps you out of the hole</source>
        <translation>只有保持速度，才不会坠入黑洞</translation>
    </message>
    <message>
        <source>Each of its three forms remakes the field</source>
        <translation>三种形态，每一种都会改变战场</translation>
    </message>
    <message>
        <source>Shoot the crystals out of the rocks, then fetch them</source>
        <translation>击碎藏有水晶的陨石，再飞去捡</translation>
    </message>
    <message>
        <source>Supper time</source>
        <translation>开饭啦</translation>
    </message>
    <message>
        <source>Eat the lights, and keep your head off other snakes</source>
        <translation>吃掉光点，别一头撞上别的蛇</translation>
    </message>
    <message>
        <source>Sleepyheads</source>
        <translation>瞌睡虫</translation>
    </message>
    <message>
        <source>Only you can stop a marked snake: turn across its nose</source>
        <translation>只有你能拦住目标：转身拦在它面前</translation>
    </message>
    <message>
        <source>Lamplighter</source>
        <translation>点灯人</translation>
    </message>
    <message>
        <source>Go right round a lantern to light it, and mind the rocks</source>
        <translation>绕灯笼一整圈就能点亮，小心石头</translation>
    </message>
    <message>
        <source>Light five lanterns</source>
        <translation>点亮五盏灯笼</translation>
    </message>
    <message>
        <source>The picnic</source>
        <translation>野餐会</translation>
    </message>
    <message>
        <source>Every snake comes to a feast: be there first</source>
        <translation>盛宴会引来群蛇，抢先赶到</translation>
    </message>
    <message>
        <source>Be the longest when time is up</source>
        <translation>时间结束时成为最长的蛇</translation>
    </message>
    <message>
        <source>Old Mossback</source>
        <translation>青苔老蟒</translation>
    </message>
    <message>
        <source>He cannot turn once he lunges, so swerve</source>
        <translation>它猛冲时不能转弯，快闪开</translation>
    </message>
    <message>
        <source>Outlast the giant</source>
        <translation>撑到巨蛇累倒</translation>
    </message>
    <message>
        <source>Slipstream</source>
        <translation>顺流而下</translation>
    </message>
    <message>
        <source>Ride the currents that go your way, and skirt the rest</source>
        <translation>借助顺流，绕开逆流</translation>
    </message>
    <message>
        <source>Pass ten gates in time</source>
        <translation>限时穿过十道门</translation>
    </message>
    <message>
        <source>Pearl diver</source>
        <translation>采珠人</translation>
    </message>
    <message>
        <source>Each pearl lies in a whirlpool, between urchins</source>
        <translation>珍珠藏在漩涡里，四周都是海胆</translation>
    </message>
    <message>
        <source>Take four pearls</source>
        <translation>取得四颗珍珠</translation>
    </message>
    <message>
        <source>Jelly thieves</source>
        <translation>水母群里的小偷</translation>
    </message>
    <message>
        <source>Jellyfish spare the thieves, and a ghost</source>
        <translation>水母不蜇小偷，也不蜇幽灵</translation>
    </message>
    <message>
        <source>Cut off four thieves</source>
        <translation>击杀四个小偷</translation>
    </message>
    <message>
        <source>Two shoals</source>
        <translation>红蓝大战</translation>
    </message>
    <message>
        <source>Swim through your own side, and wall in the other</source>
        <translation>穿过队友，围堵对手</translation>
    </message>
    <message>
        <source>Have the longer team when time is up</source>
        <translation>时间结束时队伍总长领先</translation>
    </message>
    <message>
        <source>The Moray</source>
        <translation>巨海鳝</translation>
    </message>
    <message>
        <source>Take a fang, and bite behind the jaws</source>
        <translation>拿到尖牙，避开大嘴咬它身子</translation>
    </message>
    <message>
        <source>Bite the giant four times</source>
        <translation>咬中巨蛇四次</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>火中夺旗</translation>
    </message>
    <message>
        <source>Hold each flag while the vents take turns</source>
        <translation>火山口轮流喷发，守住每面旗</translation>
    </message>
    <message>
        <source>Hold three flags</source>
        <translation>占领三面旗</translation>
    </message>
    <message>
        <source>Lava flow</source>
        <translation>熔岩奔流</translation>
    </message>
    <message>
        <source>The safe ground is on the move: stay on it</source>
        <translation>安全区在移动，紧紧跟上</translation>
    </message>
    <message>
        <source>Escape the lava</source>
        <translation>逃出熔岩</translation>
    </message>
    <message>
        <source>Nest raid</source>
        <translation>偷蛋行动</translation>
    </message>
    <message>
        <source>Slip in behind a guard&apos;s tail, and out again</source>
        <translation>跟着守卫的尾巴溜进去，再溜出来</translation>
    </message>
    <message>
        <source>Steal four eggs</source>
        <translation>偷走四颗蛋</translation>
    </message>
    <message>
        <source>Last one coiled</source>
        <translation>一蛇独存</translation>
    </message>
    <message>
        <source>The wall closes in, and nobody comes back</source>
        <translation>围墙不断收缩，谁也不能复活</translation>
    </message>
    <message>
        <source>Be the last snake left</source>
        <translation>活到最后</translation>
    </message>
    <message>
        <source>Cinderwyrm</source>
        <translation>烬火龙蛇</translation>
    </message>
    <message>
        <source>Bring down Cinderwyrm</source>
        <translation>打倒烬火龙蛇</translation>
    </message>
    <message>
        <source>Cinderwyrm bursts into a thousand sweets, and the mountain cools. Every snake is invited to the feast. You eat first.</source>
        <translation>烬火龙蛇炸成漫天糖果，火山渐渐冷却。所有的蛇都来赴宴，第一口归你。</translation>
    </message>
    <message>
        <source>Lantern Garden</source>
        <translation>灯笼花园</translation>
    </message>
    <message>
        <source>The Reef</source>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>The Caldera</source>
        <translation>熔岩火山</translation>
    </message>
    <message>
        <source>Eat, boost, and cut off a snake</source>
        <translation>进食、加速，再击杀一条蛇</translation>
    </message>
    <message>
        <source>Cut off three marked snakes</source>
        <translation>击杀三条标记的蛇</translation>
    </message>
    <message>
        <source>Outrun it, quench it in the geysers, then cut it off</source>
        <translation>甩开它，用喷泉浇灭它，再将它击杀</translation>
    </message>
</context>
<context>
    <name>StarShow</name>
    <message>
        <source>Stars: %1</source>
        <translation>星星：%1</translation>
    </message>
</context>
<context>
    <name>StarTracker</name>
    <message>
        <source>Star: %1</source>
        <translation>星级目标：%1</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Hearts %1</source>
        <translation>生命 %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>连吃 %1</translation>
    </message>
    <message>
        <source>Time left for the streak</source>
        <translation>连吃剩余时间</translation>
    </message>
    <message>
        <source>Rival %1 of %2</source>
        <translation>对手 %1/%2</translation>
    </message>
    <message>
        <source>Goal %1 of %2</source>
        <translation>目标 %1/%2</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>连击 ×%1</translation>
    </message>
</context>
<context>
    <name>StickAndButton</name>
    <message>
        <source>Steer</source>
        <translation>转向</translation>
    </message>
</context>
<context>
    <name>StickBench</name>
    <message>
        <source>The stick drives the square</source>
        <translation>用摇杆移动方块</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>死区</translation>
    </message>
    <message>
        <source>Floats to my thumb</source>
        <translation>跟随拇指浮动</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>转向</translation>
    </message>
</context>
<context>
    <name>Surge</name>
    <message>
        <source>Avalanche in %1 s</source>
        <translation>雪崩还有 %1 秒</translation>
    </message>
    <message>
        <source>Wave in %1 s</source>
        <translation>大浪还有 %1 秒</translation>
    </message>
</context>
<context>
    <name>Suspensions</name>
    <message>
        <source>The paused round in it is lost.</source>
        <translation>其中暂停的那一局已丢失。</translation>
    </message>
</context>
<context>
    <name>SwipeBench</name>
    <message>
        <source>Swipe anywhere. The ring is how far you must go</source>
        <translation>随处滑动，圆环是所需的距离</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>四个方向</translation>
    </message>
    <message>
        <source>Eight ways</source>
        <translation>八个方向</translation>
    </message>
    <message>
        <source>Swipe length</source>
        <translation>滑动距离</translation>
    </message>
</context>
<context>
    <name>SymbolBench</name>
    <message>
        <source>no symbol</source>
        <translation>不是符号</translation>
    </message>
    <message>
        <source>level line</source>
        <translation>横线</translation>
    </message>
    <message>
        <source>upright line</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>my symbol %1</source>
        <translation>我的符号 %1</translation>
    </message>
    <message>
        <source>Draw a line, V, ^, Z, C, a circle, or your own</source>
        <translation>画一条线、V、^、Z、C、圆圈或自己的符号</translation>
    </message>
    <message>
        <source>Direction code %1</source>
        <translation>方向码 %1</translation>
    </message>
    <message>
        <source>Template matcher, by distance</source>
        <translation>模板匹配（按距离）</translation>
    </message>
    <message>
        <source>Teach this stroke</source>
        <translation>记住这个符号</translation>
    </message>
    <message>
        <source>Delete my symbol %1</source>
        <translation>删除我的符号 %1</translation>
    </message>
</context>
<context>
    <name>TalePanel</name>
    <message>
        <source>The story goes on</source>
        <translation>故事继续</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
</context>
<context>
    <name>TaskList</name>
    <message>
        <source>Star won: %1</source>
        <translation>已得星：%1</translation>
    </message>
    <message>
        <source>Star missed: %1</source>
        <translation>未得星：%1</translation>
    </message>
</context>
<context>
    <name>TermsPage</name>
    <message>
        <source>Next match</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>TouchBench</name>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>released outside</source>
        <translation>在区域外松开</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>轻点</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Put down as many fingers as you like</source>
        <translation>想放几根手指就放几根</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>finger %1
local %2, %3
window %4, %5</source>
        <translation>手指 %1
区域 %2, %3
窗口 %4, %5</translation>
    </message>
    <message>
        <source>Slide off to cancel</source>
        <translation>滑开即可取消</translation>
    </message>
    <message>
        <source>Press me</source>
        <translation>按一下</translation>
    </message>
</context>
<context>
    <name>TwistsPage</name>
    <message>
        <source>Reach each fruit quickly for up to five times the points.</source>
        <translation>快速连吃，最高五倍得分。</translation>
    </message>
    <message>
        <source>Every other apple is locked. Fetch its key first.</source>
        <translation>每隔一个苹果就上锁，先去拿钥匙。</translation>
    </message>
    <message>
        <source>A toadstool costs 5 points and three cells of tail.</source>
        <translation>毒蘑菇扣 5 分，尾巴短三格。</translation>
    </message>
    <message>
        <source>Mice are worth double, and run until they tire.</source>
        <translation>田鼠双倍得分，跑累了才会停。</translation>
    </message>
    <message>
        <source>Push a crate onto a mark for triple points.</source>
        <translation>把木箱推到标记上，三倍得分。</translation>
    </message>
    <message>
        <source>Cracked floor falls in behind your tail.</source>
        <translation>尾巴一离开，裂地就会塌陷。</translation>
    </message>
    <message>
        <source>Saws hurt your head, but bounce off your body.</source>
        <translation>圆锯只伤头，碰到身子会弹开。</translation>
    </message>
    <message>
        <source>Your light fades until you eat.</source>
        <translation>不吃东西，光就越来越暗。</translation>
    </message>
    <message>
        <source>It races you to the apple. Trap it for 10 points.</source>
        <translation>它会抢苹果。困住它得 10 分。</translation>
    </message>
    <message>
        <source>A twin mirrors every move. Keep both alive.</source>
        <translation>分身与你对称而动，两条都要活着。</translation>
    </message>
    <message>
        <source>Twists and look</source>
        <translation>玩法与画面</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>LCD</source>
        <translation>液晶</translation>
    </message>
    <message>
        <source>Mix any twists. Each mix has its own top ten.</source>
        <translation>玩法随意搭配，每种组合单独排名。</translation>
    </message>
    <message>
        <source>Twists are for free play: Walls, Wrap and Maze.</source>
        <translation>玩法用于自由模式：围墙、穿越和迷宫。</translation>
    </message>
    <message>
        <source>Mix twists in Walls</source>
        <translation>去围墙模式搭配玩法</translation>
    </message>
</context>
<context>
    <name>Wardrobe</name>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>薄荷</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>兰花</translation>
    </message>
    <message>
        <source>Melon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Noodle,Pretzel,Mochi,Pickle,Waffle,Churro,Dumpling,Bagel,Toffee,Nacho,Biscuit,Udon,Wasabi,Muffin,Tofu,Peanut,Jelly,Pepper,Mango,Cocoa,Ginger,Taco,Sushi,Pudding,Kiwi,Olive,Radish,Cookie,Ramen,Sesame,Lychee,Popcorn,Wonton,Truffle,Nougat,Crumpet,Sorbet,Turnip,Chilli,Doughnut,Papaya,Walnut,Pancake,Lemon,Bao,Fig,Sprout,Macaron,Coconut,Plum</source>
        <extracomment>Names for bots: any fifty snacks, with commas between.</extracomment>
        <translation>面条,麻花,麻薯,泡菜,华夫,油条,饺子,贝果,太妃糖,锅巴,饼干,乌冬,芥末,松饼,豆腐,花生,果冻,胡椒,芒果,可可,生姜,卷饼,寿司,布丁,猕猴桃,橄榄,萝卜,曲奇,拉面,芝麻,荔枝,爆米花,馄饨,松露,牛轧糖,烧饼,冰沙,汤圆,辣椒,甜甜圈,木瓜,核桃,煎饼,柠檬,包子,无花果,豆芽,马卡龙,椰子,话梅</translation>
    </message>
    <message>
        <source>The Giant</source>
        <translation>巨蛇</translation>
    </message>
    <message>
        <source>Old Mossback</source>
        <translation>青苔老蟒</translation>
    </message>
    <message>
        <source>The Moray</source>
        <translation>巨海鳝</translation>
    </message>
    <message>
        <source>Cinderwyrm</source>
        <translation>烬火龙蛇</translation>
    </message>
    <message>
        <source>Sourpuss,Jawbreaker,Horseradish,Durian,Liquorice,Blue Cheese,Habanero,Ghost Pepper</source>
        <extracomment>Names for villains: any eight fierce foods, with commas between.</extracomment>
        <translation>老陈醋,铁蚕豆,芥末王,榴莲怪,苦瓜精,臭豆腐,朝天椒,魔鬼椒</translation>
    </message>
</context>
<context>
    <name>WareRow</name>
    <message>
        <source>Extra life</source>
        <translation>额外生命</translation>
    </message>
    <message>
        <source>Extra bomb</source>
        <translation>额外炸弹</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>花 %2 金币购买%1</translation>
    </message>
    <message>
        <source>Faster fire</source>
        <translation>射速提升</translation>
    </message>
    <message>
        <source>Spread shots</source>
        <translation>散射弹</translation>
    </message>
    <message>
        <source>Piercing shots</source>
        <translation>穿透弹</translation>
    </message>
    <message>
        <source>Faster ship</source>
        <translation>飞船加速</translation>
    </message>
    <message>
        <source>Gem magnet</source>
        <translation>宝石磁铁</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>利箭</translation>
    </message>
    <message>
        <source>Three guns, and no weakness</source>
        <translation>三管火力，没有短板</translation>
    </message>
    <message>
        <source>Needle</source>
        <translation>飞针</translation>
    </message>
    <message>
        <source>Fast, with one heavy piercing shot</source>
        <translation>速度快，单发重型穿透弹</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>Slow, with a shotgun and a spare life</source>
        <translation>速度慢，有霰弹和额外一条命</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>飞蛾</translation>
    </message>
    <message>
        <source>Fires both ways, and draws gems in</source>
        <translation>前后开火，远距离吸取宝石</translation>
    </message>
    <message>
        <source>No drone</source>
        <translation>不带僚机</translation>
    </message>
    <message>
        <source>Fly alone</source>
        <translation>独自出击</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集者</translation>
    </message>
    <message>
        <source>Fetches gems and coins</source>
        <translation>替你捡宝石和金币</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>炮手</translation>
    </message>
    <message>
        <source>Fires at the nearest enemy</source>
        <translation>攻击最近的敌人</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>护卫</translation>
    </message>
    <message>
        <source>Circles you, and rams what comes near</source>
        <translation>绕着你转，撞毁靠近的敌人</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>%1: in use</source>
        <translation>%1：使用中</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用%1</translation>
    </message>
    <message>
        <source>+5% rate of fire</source>
        <translation>射速 +5%</translation>
    </message>
    <message>
        <source>+2 side shots</source>
        <translation>侧翼子弹 +2</translation>
    </message>
    <message>
        <source>+1 enemy pierced</source>
        <translation>穿透敌人 +1</translation>
    </message>
    <message>
        <source>+5% speed</source>
        <translation>速度 +5%</translation>
    </message>
    <message>
        <source>+1 ship a round</source>
        <translation>每局战机 +1</translation>
    </message>
    <message>
        <source>+1 bomb a round</source>
        <translation>每局炸弹 +1</translation>
    </message>
    <message>
        <source>+23% reach</source>
        <translation>吸取范围 +23%</translation>
    </message>
</context>
<context>
    <name>Wizard</name>
    <message>
        <source>Dazed</source>
        <translation>眩晕</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Snakes left: %1</source>
        <translation>剩余 %1 条蛇</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>吃光点长大</translation>
    </message>
    <message>
        <source>Cut off the marked</source>
        <translation>击杀标记目标</translation>
    </message>
    <message>
        <source>Take a fang, bite</source>
        <translation>拿尖牙咬它</translation>
    </message>
    <message>
        <source>Pass the gates</source>
        <translation>穿过光门</translation>
    </message>
    <message>
        <source>Take the treasure</source>
        <translation>夺取宝物</translation>
    </message>
    <message>
        <source>Circle the lanterns</source>
        <translation>绕灯笼一圈</translation>
    </message>
    <message>
        <source>Stay by the flag</source>
        <translation>守在旗边</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>活下去</translation>
    </message>
    <message>
        <source>Be the longest</source>
        <translation>成为最长的蛇</translation>
    </message>
    <message>
        <source>Magnet: food comes to you</source>
        <translation>磁铁：吸来食物</translation>
    </message>
    <message>
        <source>Turbo: boost for free</source>
        <translation>疾速：加速不消耗</translation>
    </message>
    <message>
        <source>Ghost: pass through</source>
        <translation>幽灵：畅行无阻</translation>
    </message>
    <message>
        <source>Fang: bite a body</source>
        <translation>尖牙：咬别的蛇一口</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>You ran into %1</source>
        <translation>你撞上了%1</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>你撞墙了</translation>
    </message>
    <message>
        <source>You hit a rock</source>
        <translation>你撞上了障碍</translation>
    </message>
    <message>
        <source>A jellyfish stung you</source>
        <translation>你被水母蜇了</translation>
    </message>
    <message>
        <source>A vent burned you</source>
        <translation>你被火山口烧到了</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3</source>
        <translation>%1以 %2 比 %3 获胜</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1以 %2 获胜</translation>
    </message>
    <message>
        <source>Still in: %1</source>
        <translation>存活：%1</translation>
    </message>
    <message>
        <source>Cut off %1: +%2</source>
        <translation>击杀%1：+%2</translation>
    </message>
    <message>
        <source>%1 behind the longest</source>
        <translation>落后第一名 %1</translation>
    </message>
    <message>
        <source>Stay the longest</source>
        <translation>保持第一</translation>
    </message>
    <message>
        <source>Bait it into the geyser</source>
        <translation>引它冲进喷泉</translation>
    </message>
    <message>
        <source>Hold Boost to sprint</source>
        <translation>按住加速冲刺</translation>
    </message>
    <message>
        <source>Only your body stops it: boost past, then turn across its nose</source>
        <translation>只有你能拦住它：加速超过它，再转身</translation>
    </message>
    <message>
        <source>Keep the water between you until it lunges</source>
        <translation>隔着喷泉，等它猛扑</translation>
    </message>
    <message>
        <source>It costs a little length</source>
        <translation>会消耗少许长度</translation>
    </message>
    <message>
        <source>Turn away from the red lane, or boost across it first</source>
        <translation>避开红色路线，或加速抢先穿过</translation>
    </message>
    <message>
        <source>It bites, and lunges down the red lane</source>
        <translation>它会咬人，还会沿红色路线猛扑</translation>
    </message>
    <message>
        <source>Crown bounty +%1</source>
        <translation>皇冠悬赏 +%1</translation>
    </message>
    <message>
        <source>You circled too long</source>
        <translation>你绕圈太久了</translation>
    </message>
    <message>
        <source>%1 ran into %2</source>
        <translation>%1撞上了%2</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1撞墙了</translation>
    </message>
    <message>
        <source>%1 circled too long</source>
        <translation>%1绕圈太久了</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>1 life left</source>
        <translation>剩 1 条命</translation>
    </message>
    <message>
        <source>%1 lives left</source>
        <translation>剩 %1 条命</translation>
    </message>
    <message>
        <source>Take the lead</source>
        <translation>抢占第一</translation>
    </message>
</context>
<context>
    <name>WorldTab</name>
    <message>
        <source>Stars: %1</source>
        <translation>星星：%1</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未解锁</translation>
    </message>
</context>
</TS>
