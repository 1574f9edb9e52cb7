<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>ArenaGame</name>
    <message>
        <source>Rivals</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無盡</translation>
    </message>
    <message>
        <source>One life. Grow as long as you can.</source>
        <translation>只有一條命，盡量變長。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比賽</translation>
    </message>
    <message>
        <source>Three minutes, with respawns. The longest wins.</source>
        <translation>限時三分鐘，可以復活，最長者勝。</translation>
    </message>
    <message>
        <source>Today&apos;s arena, the same for everyone.</source>
        <translation>今天的鬥場，人人相同。</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>與好友同玩</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>擊敗</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>You lead!</source>
        <translation>你是第一名！</translation>
    </message>
    <message>
        <source>Top three!</source>
        <translation>進入前三！</translation>
    </message>
    <message>
        <source>Top ten!</source>
        <translation>進入前十！</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>團隊戰</translation>
    </message>
    <message>
        <source>Ten a side. The longer team wins.</source>
        <translation>十對十。總長度更長的隊獲勝。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>縮圈</translation>
    </message>
    <message>
        <source>The wall closes in. The last snake left wins.</source>
        <translation>圍牆不斷收縮，活到最後的蛇獲勝。</translation>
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
        <translation>一命過關</translation>
    </message>
    <message>
        <source>Cut off %1 snakes</source>
        <translation>擊殺 %1 條蛇</translation>
    </message>
    <message>
        <source>Pick up %1 power-ups</source>
        <translation>拾取 %1 個道具</translation>
    </message>
    <message>
        <source>Finish with a length of %1</source>
        <translation>過關時長度達到 %1</translation>
    </message>
    <message>
        <source>A feast is coming!</source>
        <translation>盛宴即將開席！</translation>
    </message>
    <message>
        <source>Dizzy! Circling costs length</source>
        <translation>轉暈了！繞圈會變短</translation>
    </message>
    <message>
        <source>Chomp!</source>
        <translation>喀嚓！</translation>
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
        <translation>備用生命救了你！</translation>
    </message>
    <message>
        <source>Dizzy! Circling costs a life</source>
        <translation>轉暈了！再繞圈會丟命</translation>
    </message>
</context>
<context>
    <name>ArenaHud</name>
    <message>
        <source>Kills</source>
        <translation>擊殺</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>備用生命</translation>
    </message>
</context>
<context>
    <name>ArenaLink</name>
    <message>
        <source>That is not a join code or an address. Check it against the host&apos;s screen.</source>
        <translation>這不是加入碼或位址，請與房主的螢幕核對。</translation>
    </message>
    <message>
        <source>The connection was refused. No room is open at that address.</source>
        <translation>連線遭拒，該位址沒有開放的房間。</translation>
    </message>
    <message>
        <source>The host cannot be reached. Are you both on the same network?</source>
        <translation>無法連線到房主。你們在同一個網路嗎？</translation>
    </message>
    <message>
        <source>The room or the server is full.</source>
        <translation>房間或伺服器已滿。</translation>
    </message>
    <message>
        <source>The host has no room with that code.</source>
        <translation>房主沒有與這個加入碼對應的房間。</translation>
    </message>
    <message>
        <source>The host has left.</source>
        <translation>房主已離開。</translation>
    </message>
    <message>
        <source>Your snake was taken over by another connection.</source>
        <translation>你的蛇已由另一個連線接手。</translation>
    </message>
    <message>
        <source>This app and the host could not understand each other.</source>
        <translation>本程式與房主之間的通訊有誤。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>連線已中斷。</translation>
    </message>
    <message>
        <source>A room needs Wi-Fi or a hotspot: friends cannot reach it over mobile data. Connect, and try again.</source>
        <translation>建立房間需要 Wi-Fi 或熱點，好友無法透過行動數據加入。請連線後再試一次。</translation>
    </message>
    <message>
        <source>A room cannot be opened: no port from %1 to %2 is free.</source>
        <translation>無法建立房間：連接埠 %1 到 %2 都無法使用。</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, and try again.</source>
        <translation>嘗試次數太多，請一分鐘後再試。</translation>
    </message>
    <message>
        <source>The server has too many rooms or players from your address. Try again later.</source>
        <translation>來自你的位址的房間或玩家太多，請稍後再試。</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>房主拒絕了你的申請。</translation>
    </message>
    <message>
        <source>The host did not answer.</source>
        <translation>房主沒有回應。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>你已被房主移出房間。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted, so nothing was sent to it.</source>
        <translation>伺服器的憑證不受信任，未向其傳送任何內容。</translation>
    </message>
    <message>
        <source>This device&apos;s Thumbcade has no TLS, so it cannot join a wss:// address.</source>
        <translation>此裝置上的 Thumbcade 不支援 TLS，無法加入 wss:// 位址。</translation>
    </message>
    <message>
        <source>The host has a newer Thumbcade. Update yours to join.</source>
        <translation>房主的 Thumbcade 版本較新，請更新後再加入。</translation>
    </message>
    <message>
        <source>The host has an older Thumbcade, and must update it.</source>
        <translation>房主的 Thumbcade 版本較舊，需要先更新。</translation>
    </message>
    <message>
        <source>The server has restarted, or the room had closed. This is a new room.</source>
        <translation>伺服器已重新啟動，或原房間已關閉。這是一個新房間。</translation>
    </message>
</context>
<context>
    <name>ArenaNearby</name>
    <message>
        <source>%1 playing · Ask to join</source>
        <translation>%1 人對戰中 · 申請加入</translation>
    </message>
    <message>
        <source>%1 in the room · Ask to join</source>
        <translation>房間內 %1 人 · 申請加入</translation>
    </message>
</context>
<context>
    <name>ArenaParty</name>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>Free for all</source>
        <translation>個人混戰</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>紅藍對抗</translation>
    </message>
    <message>
        <source>Us against bots</source>
        <translation>合力戰電腦</translation>
    </message>
    <message>
        <source>Last one left</source>
        <translation>縮圈生存</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>時長</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Bots&apos; skill</source>
        <translation>電腦難度</translation>
    </message>
    <message>
        <source>%1 min · No bots</source>
        <translation>%1 分鐘 · 無電腦</translation>
    </message>
    <message>
        <source>%1 min · %2 bots · %3</source>
        <translation>%1 分鐘 · %2 個電腦 · %3</translation>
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
        <translation>全員已準備</translation>
    </message>
    <message>
        <source>Ready: %1 of %2</source>
        <translation>已準備：%1/%2</translation>
    </message>
    <message>
        <source>Eat for points. Cut off a friend for more, and most for the crown.</source>
        <translation>吃豆得分。截殺好友得分更多，戴皇冠的最值錢。</translation>
    </message>
    <message>
        <source>Eat for your team. The longer the opponent you cut off, the more it pays.</source>
        <translation>為隊伍吃豆得分。截殺的對手越長，得分越多。</translation>
    </message>
    <message>
        <source>Outscore the red bots together. Eat, and cut them off.</source>
        <translation>合力吃豆、截殺，得分超過紅隊電腦。</translation>
    </message>
    <message>
        <source>Three lives each, and the wall closes in. Circling costs a life.</source>
        <translation>每人三條命，圍牆不斷收縮。原地繞圈會丟命。</translation>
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
        <translation>守衛</translation>
    </message>
</context>
<context>
    <name>ArenaView</name>
    <message>
        <source>Steer with one thumb, boost with the other. Make rivals run into you, then eat them.</source>
        <translation>一隻手轉向，另一隻手加速。讓對手撞上你，再吃掉牠們。</translation>
    </message>
    <message>
        <source>Steer to the mouse or with keys; click or Space boosts. Make rivals run into you.</source>
        <translation>用滑鼠或方向鍵轉向，按滑鼠或空白鍵加速。讓對手撞上你。</translation>
    </message>
    <message>
        <source>Back in a moment…</source>
        <translation>即將復活…</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>建立房間</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入房間</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>You got %1!</source>
        <translation>你擊敗了%1！</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 連殺！</translation>
    </message>
    <message>
        <source>%1 is here!</source>
        <translation>%1來襲！</translation>
    </message>
    <message>
        <source>A spare life saves you from any snake but a nemesis</source>
        <translation>獲得備用生命：撞蛇可免死一次，宿敵除外</translation>
    </message>
</context>
<context>
    <name>BeginPanel</name>
    <message>
        <source>Home</source>
        <translation>主畫面</translation>
    </message>
    <message>
        <source>Show how to play</source>
        <translation>示範玩法</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>No score is kept</source>
        <translation>不記錄分數</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Continue · %1</source>
        <translation>繼續 · %1 分</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>新開一局</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成績</translation>
    </message>
</context>
<context>
    <name>BlasterGame</name>
    <message>
        <source>Aim</source>
        <translation>瞄準</translation>
    </message>
    <message>
        <source>Aim myself</source>
        <translation>手動瞄準</translation>
    </message>
    <message>
        <source>Auto-aim</source>
        <translation>自動瞄準</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無盡</translation>
    </message>
    <message>
        <source>The waves never stop growing.</source>
        <translation>敵人一波比一波多。</translation>
    </message>
    <message>
        <source>Today&apos;s waves, without your upgrades.</source>
        <translation>今天的敵陣，不使用升級。</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>擊敗</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金幣</translation>
    </message>
    <message>
        <source>Ships lost</source>
        <translation>損失戰機</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>閃電戰</translation>
    </message>
    <message>
        <source>Pacifist</source>
        <translation>和平主義</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>據點</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>寶石</translation>
    </message>
    <message>
        <source>Best blast</source>
        <translation>最大連爆</translation>
    </message>
    <message>
        <source>Breaches</source>
        <translation>失守</translation>
    </message>
    <message>
        <source>Break the pods first</source>
        <translation>先打掉衛星艙</translation>
    </message>
    <message>
        <source>Shoot through the gaps</source>
        <translation>瞄準裝甲缺口</translation>
    </message>
    <message>
        <source>Shoot the tip of its tail</source>
        <translation>攻擊它的尾尖</translation>
    </message>
    <message>
        <source>Shoot while it is open</source>
        <translation>趁它張開時攻擊</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>散射砲</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>光矛</translation>
    </message>
    <message>
        <source>Seekers</source>
        <translation>追蹤彈</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>反彈彈</translation>
    </message>
    <message>
        <source>Change course!</source>
        <translation>快變向！</translation>
    </message>
    <message>
        <source>%1 at once!</source>
        <translation>一炸 %1 個！</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 秒</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>獵手</translation>
    </message>
    <message>
        <source>Follows you</source>
        <translation>緊追著你</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>黃蜂</translation>
    </message>
    <message>
        <source>Shows its line, then dashes</source>
        <translation>先亮出路線，再衝刺</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>飛輪</translation>
    </message>
    <message>
        <source>Flies straight</source>
        <translation>直線飛行</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>砲塔</translation>
    </message>
    <message>
        <source>Fires shots that you can shoot down</source>
        <translation>它的子彈可以擊落</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>細胞</translation>
    </message>
    <message>
        <source>Splits into three</source>
        <translation>一分為三</translation>
    </message>
    <message>
        <source>Weaver</source>
        <translation>閃避者</translation>
    </message>
    <message>
        <source>Dodges your fire</source>
        <translation>會躲子彈</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>盾衛</translation>
    </message>
    <message>
        <source>Shielded in front: get round it</source>
        <translation>正面有盾，繞到背後</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>飛蟲</translation>
    </message>
    <message>
        <source>Drifts in swarms</source>
        <translation>成群飄蕩</translation>
    </message>
    <message>
        <source>Nest</source>
        <translation>蟲巢</translation>
    </message>
    <message>
        <source>Breeds until it is destroyed</source>
        <translation>不摧毀就一直繁殖</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>小偷</translation>
    </message>
    <message>
        <source>Eats your gems</source>
        <translation>吃掉你的寶石</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>掠奪者</translation>
    </message>
    <message>
        <source>Makes for the beacon</source>
        <translation>直奔信標</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Shuttles from wall to wall</source>
        <translation>在牆壁間往返</translation>
    </message>
    <message>
        <source>Minelayer</source>
        <translation>佈雷車</translation>
    </message>
    <message>
        <source>Its mines blow up enemies when shot</source>
        <translation>打爆它的地雷能炸到敵人</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>毒蛇</translation>
    </message>
    <message>
        <source>Only its head can be hurt</source>
        <translation>只有頭部打得動</translation>
    </message>
    <message>
        <source>Sniper</source>
        <translation>狙擊手</translation>
    </message>
    <message>
        <source>Hits a ship that keeps still</source>
        <translation>專打不動的戰機</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>幽靈</translation>
    </message>
    <message>
        <source>Fades, and passes through walls</source>
        <translation>時隱時現，還能穿牆</translation>
    </message>
    <message>
        <source>Cutter</source>
        <translation>攔截者</translation>
    </message>
    <message>
        <source>Heads you off</source>
        <translation>抄近路攔截你</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>迫擊砲</translation>
    </message>
    <message>
        <source>Shells the place you are heading for</source>
        <translation>砲擊你要去的地方</translation>
    </message>
    <message>
        <source>The Warden</source>
        <translation>守衛者</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>The Wyrm</source>
        <translation>熔岩巨龍</translation>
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
        <translation>衛星艙</translation>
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
        <translation>敵彈</translation>
    </message>
    <message>
        <source>Burnt by a laser</source>
        <translation>被雷射燒毀</translation>
    </message>
    <message>
        <source>Swallowed by a well</source>
        <translation>被引力井吞沒</translation>
    </message>
    <message>
        <source>The clock ran out</source>
        <translation>時間用完了</translation>
    </message>
    <message>
        <source>The raiders broke the beacon</source>
        <translation>信標被掠奪者摧毀</translation>
    </message>
    <message>
        <source>Shelled: change course when a ring appears</source>
        <translation>被砲擊：紅圈出現時要變向</translation>
    </message>
    <message>
        <source>Hit by: %1</source>
        <extracomment>%1 is an enemy&apos;s name.</extracomment>
        <translation>被%1擊中</translation>
    </message>
    <message>
        <source>Lose no ship</source>
        <translation>不損失戰機</translation>
    </message>
    <message>
        <source>Use no bomb</source>
        <translation>不使用炸彈</translation>
    </message>
    <message>
        <source>Let no raider through</source>
        <translation>不放過一個掠奪者</translation>
    </message>
    <message>
        <source>Lose one ship at most</source>
        <translation>最多損失一架戰機</translation>
    </message>
    <message>
        <source>Raise the multiplier to ×%1</source>
        <translation>倍率達到 ×%1</translation>
    </message>
    <message>
        <source>Gather %1 gems</source>
        <translation>收集 %1 顆寶石</translation>
    </message>
    <message>
        <source>Destroy %1 enemies</source>
        <translation>消滅 %1 個敵人</translation>
    </message>
    <message>
        <source>Catch %1 in one blast</source>
        <translation>一次炸掉 %1 個</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>信標</translation>
    </message>
    <message>
        <source>It is coming</source>
        <translation>首領將至</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>撐下去</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>能量核</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩餘 %1</translation>
    </message>
    <message>
        <source>Two minutes, and endless ships.</source>
        <translation>兩分鐘，戰機無限。</translation>
    </message>
    <message>
        <source>Fly through gates to blow enemies up.</source>
        <translation>穿過光門，炸毀敵人。</translation>
    </message>
    <message>
        <source>You can fire only from inside a zone.</source>
        <translation>只有在光圈內才能開火。</translation>
    </message>
    <message>
        <source>Bombs used</source>
        <translation>已用炸彈</translation>
    </message>
    <message>
        <source>Mote</source>
        <translation>浮塵</translation>
    </message>
    <message>
        <source>Floats towards you in clouds</source>
        <translation>成團向你飄來</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>工蜂</translation>
    </message>
    <message>
        <source>Swarms after you</source>
        <translation>成群追著你</translation>
    </message>
    <message>
        <source>Rivet</source>
        <translation>鉚釘</translation>
    </message>
    <message>
        <source>Marches in ranks</source>
        <translation>列隊前進</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>小魚</translation>
    </message>
    <message>
        <source>Wheels in shoals</source>
        <translation>成群迴旋</translation>
    </message>
    <message>
        <source>Glint</source>
        <translation>閃光</translation>
    </message>
    <message>
        <source>Gathers where you are going</source>
        <translation>聚向你的前方</translation>
    </message>
    <message>
        <source>Fenced in: do not repeat your route</source>
        <translation>撞上刺欄：別重複同一條路線</translation>
    </message>
    <message>
        <source>Fire from inside its halo</source>
        <translation>飛進光環再開火</translation>
    </message>
    <message>
        <source>Caught by the Shade: keep away from it</source>
        <translation>被暗影追上了：離它遠一點</translation>
    </message>
    <message>
        <source>Keep moving! After this stage, that costs a ship</source>
        <translation>別停下！下一關起這樣會損失戰機</translation>
    </message>
</context>
<context>
    <name>BlasterView</name>
    <message>
        <source>One thumb moves, the other aims. The gun fires by itself.</source>
        <translation>一隻手移動，另一隻手瞄準，武器自動開火。</translation>
    </message>
    <message>
        <source>WASD moves and the mouse aims. The gun fires by itself; Space is the bomb.</source>
        <translation>WASD 移動，滑鼠瞄準，武器自動開火；空白鍵投放炸彈。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄準</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>One thumb moves. There is no gun.</source>
        <translation>單指移動，沒有武器。</translation>
    </message>
    <message>
        <source>WASD moves. There is no gun.</source>
        <translation>WASD 移動，沒有武器。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首領</translation>
    </message>
    <message>
        <source>One thumb moves, and flees the red Shade. The gun aims by itself.</source>
        <translation>單手移動，閃避紅色暗影。武器自動瞄準。</translation>
    </message>
    <message>
        <source>WASD moves; flee the red Shade. The gun aims by itself; Space is the bomb.</source>
        <translation>WASD 移動，閃避紅色暗影。武器自動瞄準，空白鍵放炸彈。</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Snake</source>
        <translation>貪食蛇</translation>
    </message>
    <message>
        <source>Swipe to turn</source>
        <translation>滑動轉向</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳方塊</translation>
    </message>
    <message>
        <source>Hold, then let go</source>
        <translation>按住，再放開</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>蛇鬥場</translation>
    </message>
    <message>
        <source>Steer, boost, outgrow</source>
        <translation>轉向、加速、變長</translation>
    </message>
    <message>
        <source>Blaster</source>
        <translation>像素射擊</translation>
    </message>
    <message>
        <source>Two sticks, no mercy</source>
        <translation>雙搖桿，不留情</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>畫符</translation>
    </message>
    <message>
        <source>Draw to banish ghosts</source>
        <translation>畫符驅鬼</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>星際漂流</translation>
    </message>
    <message>
        <source>Thrust, coast and fire</source>
        <translation>推進、滑行、開火</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>實驗室</translation>
    </message>
    <message>
        <source>Tune it to your thumbs</source>
        <translation>調出最順手的操作</translation>
    </message>
</context>
<context>
    <name>ConfirmPanel</name>
    <message>
        <source>Start a new round?</source>
        <translation>重新開一局？</translation>
    </message>
    <message>
        <source>End this round?</source>
        <translation>結束本局？</translation>
    </message>
    <message>
        <source>The paused round ends here. You keep all that it has earned.</source>
        <translation>本局將立即結算，得分和獎勵都會保留。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>結算並重來</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>立即結算</translation>
    </message>
</context>
<context>
    <name>DirectionPad</name>
    <message>
        <source>Direction pad</source>
        <translation>螢幕方向鍵</translation>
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
        <translation>從一邊出去，從另一邊回來。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>圍牆</translation>
    </message>
    <message>
        <source>Everything bounces, your shots too.</source>
        <translation>一切都會反彈，子彈也是。</translation>
    </message>
    <message>
        <source>Today&apos;s rocks, the same for everyone.</source>
        <translation>今天的隕石，人人相同。</translation>
    </message>
    <message>
        <source>Extra ship</source>
        <translation>飛船加一</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>護盾</translation>
    </message>
    <message>
        <source>Triple fire</source>
        <translation>三連發</translation>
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
        <translation>追蹤飛彈</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>新星爆</translation>
    </message>
    <message>
        <source>Fire while flying fast</source>
        <translation>高速飛行時開火</translation>
    </message>
    <message>
        <source>Wait for its lunge</source>
        <translation>等牠衝撞後再打</translation>
    </message>
    <message>
        <source>Push it into the fire</source>
        <translation>把它推進火裡</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>太快了</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>擦身而過</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>重力彈弓</translation>
    </message>
    <message>
        <source>Keep moving!</source>
        <translation>別停下！</translation>
    </message>
    <message>
        <source>Perfect landing</source>
        <translation>完美著陸</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>已著陸</translation>
    </message>
    <message>
        <source>New edges</source>
        <translation>邊界變了</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>第 %1 階段</translation>
    </message>
    <message>
        <source>Flawless ×%1</source>
        <translation>無傷 ×%1</translation>
    </message>
    <message>
        <source>Wave %1: %2</source>
        <translation>第 %1 波：%2</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>邊境</translation>
    </message>
    <message>
        <source>The edges change with every wave.</source>
        <translation>每一波的邊界都不同。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>擦身</translation>
    </message>
    <message>
        <source>Ships lost</source>
        <translation>墜毀</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推進</translation>
    </message>
    <message>
        <source>Slingshots</source>
        <translation>彈弓</translation>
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
        <translation>隕石</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>星門</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>環繞</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>裝甲</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>貨物</translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation>爆裂物</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>著陸</translation>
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
        <translation>砲台</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>脈衝星</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>You hit a rock</source>
        <translation>撞上了隕石</translation>
    </message>
    <message>
        <source>You were shot down</source>
        <translation>被擊落了</translation>
    </message>
    <message>
        <source>You hit an enemy</source>
        <translation>撞上了敵人</translation>
    </message>
    <message>
        <source>A comet hit you</source>
        <translation>被彗星擊中了</translation>
    </message>
    <message>
        <source>Caught in the blast</source>
        <translation>被捲入了爆炸</translation>
    </message>
    <message>
        <source>The boss crushed you</source>
        <translation>被頭目撞毀了</translation>
    </message>
    <message>
        <source>You came down too fast</source>
        <translation>降落速度太快了</translation>
    </message>
    <message>
        <source>You flew into a star</source>
        <translation>撞上了恆星</translation>
    </message>
    <message>
        <source>The black hole took you</source>
        <translation>被黑洞吞沒了</translation>
    </message>
    <message>
        <source>You crossed a burning edge</source>
        <translation>越過了燃燒的邊界</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>時間到了</translation>
    </message>
    <message>
        <source>Gates %1/%2</source>
        <translation>星門 %1/%2</translation>
    </message>
    <message>
        <source>Landings %1/%2</source>
        <translation>著陸 %1/%2</translation>
    </message>
    <message>
        <source>Cargo %1/%2</source>
        <translation>貨物 %1/%2</translation>
    </message>
    <message>
        <source>Crystals %1/%2</source>
        <translation>水晶 %1/%2</translation>
    </message>
    <message>
        <source>Laps %1/%2</source>
        <translation>圈數 %1/%2</translation>
    </message>
    <message>
        <source>Survive %1 s</source>
        <translation>撐過 %1 秒</translation>
    </message>
    <message>
        <source>Clear the field</source>
        <translation>清空星域</translation>
    </message>
    <message>
        <source>Lose no ship</source>
        <translation>不損失飛船</translation>
    </message>
    <message>
        <source>Bump into nothing</source>
        <translation>不發生碰撞</translation>
    </message>
    <message>
        <source>Thrust for %1 seconds at most</source>
        <translation>推進不超過 %1 秒</translation>
    </message>
    <message>
        <source>Reach a ×%1 combo</source>
        <translation>達成 ×%1 連擊</translation>
    </message>
    <message>
        <source>Make %1 near misses</source>
        <translation>擦身而過 %1 次</translation>
    </message>
    <message>
        <source>Make %1 slingshots</source>
        <translation>完成 %1 次重力彈弓</translation>
    </message>
    <message>
        <source>Collect %1 crystals</source>
        <translation>收集 %1 顆水晶</translation>
    </message>
    <message>
        <source>Make %1 perfect landings</source>
        <translation>完美著陸 %1 次</translation>
    </message>
    <message>
        <source>Hit with %1% of your shots</source>
        <translation>命中率達到 %1%</translation>
    </message>
    <message>
        <source>Change course!</source>
        <translation>快轉向！</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>過門</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>送達</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <translation>時間獎勵</translation>
    </message>
    <message>
        <source>A strike caught you</source>
        <translation>被轟炸擊中</translation>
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
        <translation>階段 %1/%2</translation>
    </message>
    <message>
        <source>You teleported too soon</source>
        <translation>充能未滿，瞬移失敗</translation>
    </message>
</context>
<context>
    <name>DriftView</name>
    <message>
        <source>Click to aim and fire. The right button thrusts.</source>
        <translation>按左鍵瞄準並開火，右鍵推進。</translation>
    </message>
    <message>
        <source>Left and Right turn, Up thrusts, Space fires.</source>
        <translation>左右鍵轉向，上鍵推進，空白鍵開火。</translation>
    </message>
    <message>
        <source>The stick&apos;s middle aims, and its rim thrusts. The button fires.</source>
        <translation>搖桿內圈瞄準，外圈推進。按鈕開火。</translation>
    </message>
    <message>
        <source>Push the stick to its orange rim to thrust</source>
        <translation>把搖桿推到橘色外圈即可推進</translation>
    </message>
    <message>
        <source>Left and Right turn, Up thrusts, Space fires. Down teleports.</source>
        <translation>左右鍵轉向，上鍵推進，空白鍵開火，下鍵瞬移。</translation>
    </message>
    <message>
        <source>Landed. Thrust to take off</source>
        <translation>已著陸，推進即可起飛</translation>
    </message>
</context>
<context>
    <name>EndingPanel</name>
    <message>
        <source>The end</source>
        <translation>完結</translation>
    </message>
    <message>
        <source>Every star is yours!</source>
        <translation>所有星星都到手了！</translation>
    </message>
    <message>
        <source>%1 of %2 stars. The rest are waiting.</source>
        <translation>已獲得 %1/%2 顆星，剩下的還在等你。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
</context>
<context>
    <name>FlightControls</name>
    <message>
        <source>Steer</source>
        <translation>轉向</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄準</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推進</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>開火</translation>
    </message>
    <message>
        <source>1 in 8 fatal</source>
        <extracomment>Under the Teleport button while it recharges: one jump in eight destroys the ship.</extracomment>
        <translation>1/8 墜毀</translation>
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
        <translation>闖關</translation>
    </message>
    <message>
        <source>Score %1 points</source>
        <translation>得分達到 %1</translation>
    </message>
    <message>
        <source>Finish within %1</source>
        <translation>%1 內過關</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <extracomment>What a star asks for. %1 is a figure&apos;s name, such as Time, and %2 a limit.</extracomment>
        <translation>%1不超過 %2</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1達到 %2</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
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
        <translation>領先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落後</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
</context>
<context>
    <name>Guest</name>
    <message>
        <source>Wins: %1</source>
        <translation>勝場：%1</translation>
    </message>
    <message>
        <source>Manage %1</source>
        <translation>管理 %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 已準備</translation>
    </message>
    <message>
        <source>Change skin</source>
        <translation>更換造型</translation>
    </message>
</context>
<context>
    <name>GuestPanel</name>
    <message>
        <source>Once you remove a player, everyone new has to ask to join.</source>
        <translation>移出玩家後，新來的人都要先申請才能加入。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出房間</translation>
    </message>
    <message>
        <source>Switch team</source>
        <translation>換隊</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>The stick&apos;s middle aims, and its rim thrusts. The dots show where you will coast.</source>
        <translation>搖桿內圈瞄準，外圈推進。虛線是你將滑行的軌跡。</translation>
    </message>
    <message>
        <source>At speed the dots turn gold: shots break armour, and the combo climbs. Near misses feed it too.</source>
        <translation>高速時虛線變成金色：子彈可以破甲，連擊漲得更快。擦身而過也能提升連擊。</translation>
    </message>
    <message>
        <source>Edges: arrows wrap, springs bounce, swirls send you back to the start, and flames burn.</source>
        <translation>邊界：箭頭通往對面，彈簧會反彈，漩渦送你回起點，火焰會燒毀飛船。</translation>
    </message>
    <message>
        <source>Fly into a green badge for triple fire, a lance, missiles, a nova, a shield or a ship.</source>
        <translation>拾取綠色徽章，可獲得三連發、光矛、飛彈、新星、護盾或飛船。</translation>
    </message>
    <message>
        <source>To land, turn round and brake. Touch the pad while the dial is short of its notch.</source>
        <translation>著陸時掉頭減速，在速度表低於刻度時接觸平台。</translation>
    </message>
    <message>
        <source>Fly near a crate to hook it, and drag it to the dock. It smashes what it hits.</source>
        <translation>靠近貨箱即可鉤住，把它拖到碼頭。貨箱能撞碎障礙。</translation>
    </message>
    <message>
        <source>Stay still or thrust straight on, and a strike is called. From ×5, missed shots drain the combo.</source>
        <translation>原地不動或一直直線推進會招來轟炸。連擊達到 ×5 後，射空會消耗連擊。</translation>
    </message>
    <message>
        <source>Teleport throws you to a random place. It is safe when charged. Any sooner, one jump in eight is fatal.</source>
        <translation>瞬移會把你送到隨機位置。充能滿時很安全；未滿就用，有八分之一的機率墜毀。</translation>
    </message>
    <message>
        <source>Rocks split twice. Grey ones are armoured, orange ones explode and violet ones follow you. Some hold a crystal.</source>
        <translation>隕石會分裂兩次。灰色有裝甲，橙色會爆炸，紫色會追蹤，有些藏著水晶。</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Move: the left stick, WASD or the arrows</source>
        <translation>移動：左搖桿、WASD 或方向鍵</translation>
    </message>
    <message>
        <source>Aim: the right stick or the mouse</source>
        <translation>瞄準：右搖桿或滑鼠</translation>
    </message>
    <message>
        <source>Bomb: its button, Space or a click</source>
        <translation>炸彈：炸彈按鈕、空白鍵或按滑鼠</translation>
    </message>
    <message>
        <source>Gems raise the multiplier</source>
        <translation>寶石提高得分倍率</translation>
    </message>
    <message>
        <source>Coins buy upgrades</source>
        <translation>金幣用來購買升級</translation>
    </message>
    <message>
        <source>Keep still or circle, and you will be shelled</source>
        <translation>原地不動或一直繞圈，會招來砲擊</translation>
    </message>
    <message>
        <source>Repeat a route, and it will be fenced off</source>
        <translation>重複同一條路線，就會被刺欄攔截</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵人圖鑑</translation>
    </message>
    <message>
        <source>With Auto-aim, flee the Shade: no shot hurts it</source>
        <translation>自動瞄準時閃避暗影，子彈對它無效</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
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
        <translation>暫停</translation>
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
        <translation>達到 %1</translation>
    </message>
</context>
<context>
    <name>JumpGame</name>
    <message>
        <source>Today&apos;s blocks, the same for everyone.</source>
        <translation>今天的方塊，人人相同。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>衝刺</translation>
    </message>
    <message>
        <source>Score all you can in 60 seconds.</source>
        <translation>在 60 秒內盡量得分。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最長連中</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>跳太近了</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>跳太遠了</translation>
    </message>
    <message>
        <source>The block had moved aside</source>
        <translation>方塊移開了</translation>
    </message>
    <message>
        <source>Blown off by the wind</source>
        <translation>被風吹落了</translation>
    </message>
    <message>
        <source>The block was not there</source>
        <translation>方塊消失了</translation>
    </message>
    <message>
        <source>Slid off the ice</source>
        <translation>從冰上滑落了</translation>
    </message>
    <message>
        <source>It crumbles. Be quick!</source>
        <translation>它要塌了，快跳！</translation>
    </message>
    <message>
        <source>A spring throws you further</source>
        <translation>彈簧會彈得更遠</translation>
    </message>
    <message>
        <source>This one carries you along</source>
        <translation>它會帶著你移動</translation>
    </message>
    <message>
        <source>Land while it is there</source>
        <translation>趁它在時落下</translation>
    </message>
    <message>
        <source>Land short and slide</source>
        <translation>跳近一點，滑到中心</translation>
    </message>
    <message>
        <source>It shrinks while you wait</source>
        <translation>越等它越小</translation>
    </message>
    <message>
        <source>The wind comes and goes</source>
        <translation>風時有時無</translation>
    </message>
    <message>
        <source>Wind behind you: hold less</source>
        <translation>順風：少按一會兒</translation>
    </message>
    <message>
        <source>Wind against you: hold longer</source>
        <translation>逆風：多按一會兒</translation>
    </message>
    <message>
        <source>Jump to where it will be</source>
        <translation>算好提前量再跳</translation>
    </message>
    <message>
        <source>Land on the gem to take it</source>
        <translation>落在寶石上就能拿到</translation>
    </message>
    <message>
        <source>Tap to face the other way</source>
        <translation>輕點一下，換一條路</translation>
    </message>
    <message>
        <source>Through five worlds and on. One fall ends it.</source>
        <translation>穿越五個世界，永無止境。掉下去就結束。</translation>
    </message>
    <message>
        <source>A marker shows where you will land, and a fall puts you back.</source>
        <translation>顯示落點，掉下去也能繼續跳。</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>寶石</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>獎勵</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>The block crumbled under you</source>
        <translation>腳下的方塊碎了</translation>
    </message>
    <message>
        <source>The surge caught you</source>
        <translation>被浪頭追上了</translation>
    </message>
    <message>
        <source>Knocked out of the air</source>
        <translation>在空中被擊落</translation>
    </message>
    <message>
        <source>Start your hold as it flies past</source>
        <translation>等它飛過就開始蓄力</translation>
    </message>
    <message>
        <source>Look first: it hides when you hold</source>
        <translation>先看準：一蓄力它就不見了</translation>
    </message>
    <message>
        <source>Hurry! It is right behind you</source>
        <translation>快！就要追上了</translation>
    </message>
    <message>
        <source>The net tore. The next fall counts</source>
        <translation>網子破了，再掉就輸了</translation>
    </message>
    <message>
        <source>Here it comes!</source>
        <translation>它來了！</translation>
    </message>
    <message>
        <source>Never fall into a net</source>
        <translation>一次也不掉進網裡</translation>
    </message>
    <message>
        <source>Fall into a net at most once</source>
        <translation>最多掉進網裡一次</translation>
    </message>
    <message>
        <source>Fall into a net at most %1 times</source>
        <translation>最多掉進網裡 %1 次</translation>
    </message>
    <message>
        <source>Collect a gem</source>
        <translation>收集一顆寶石</translation>
    </message>
    <message>
        <source>Collect %1 gems</source>
        <translation>收集 %1 顆寶石</translation>
    </message>
    <message>
        <source>Stand still for a bonus</source>
        <translation>站著不動有獎勵</translation>
    </message>
    <message>
        <source>Stand still for %1 bonuses</source>
        <translation>停留領取 %1 次獎勵</translation>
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
        <translation>跳向座艙將到的位置</translation>
    </message>
    <message>
        <source>Ride round, and leap when it is near</source>
        <translation>跟著轉，靠近了再跳</translation>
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
        <translation>連續完美落地 %1 次</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方塊</translation>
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
        <translation>這張網會一路跟著你，能接住一次</translation>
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
        <translation>按住任意位置再放開。按得越久，跳得越遠。</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button, then let go. The longer you hold, the further you jump.</source>
        <translation>按住空白鍵或滑鼠再放開。按得越久，跳得越遠。</translation>
    </message>
    <message>
        <source>Let go to jump</source>
        <translation>放開起跳</translation>
    </message>
    <message>
        <source>Touch and hold</source>
        <translation>按住螢幕</translation>
    </message>
    <message>
        <source>Hold Space</source>
        <translation>按住空白鍵</translation>
    </message>
    <message>
        <source>Stand still for a bonus</source>
        <translation>站著不動有獎勵</translation>
    </message>
    <message>
        <source>Your furthest yet!</source>
        <translation>最遠紀錄！</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>寶石</translation>
    </message>
    <message>
        <source>A net catches one fall</source>
        <translation>安全網能接住你一次</translation>
    </message>
    <message>
        <source>No net here, so a fall ends it</source>
        <translation>這裡沒有網，掉下去就輸了</translation>
    </message>
    <message>
        <source>Land on the dot for a perfect</source>
        <translation>落在圓點上就是完美</translation>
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
        <translation>空白鍵</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Game keys</source>
        <translation>遊戲按鍵</translation>
    </message>
    <message>
        <source>Press the new key. The arrows, Enter, Tab and P are taken.</source>
        <translation>請按下新按鍵。方向鍵、Enter、Tab 和 P 已被占用。</translation>
    </message>
    <message>
        <source>Choose an action to give it another key. The arrows always work.</source>
        <translation>選擇一個動作來更換按鍵。方向鍵隨時可用。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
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
        <translation>主要動作</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>次要動作</translation>
    </message>
</context>
<context>
    <name>Knock</name>
    <message>
        <source>asks to join</source>
        <translation>申請加入</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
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
        <translation>自由體驗</translation>
    </message>
    <message>
        <source>What you set here applies in every game.</source>
        <translation>這裡的設定對所有遊戲生效。</translation>
    </message>
</context>
<context>
    <name>LabView</name>
    <message>
        <source>Touch</source>
        <translation>觸控</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>捏合</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>滑動</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>搖桿</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符號</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Try every control, and set them up to suit your thumbs.</source>
        <translation>試試每種操作，調成最順手的樣子。</translation>
    </message>
</context>
<context>
    <name>LeavePanel</name>
    <message>
        <source>Close the room?</source>
        <translation>要解散房間嗎？</translation>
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
        <translation>頁碼</translation>
    </message>
</context>
<context>
    <name>MapPanel</name>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Win stage %1 to open it</source>
        <translation>通過第 %1 關後解鎖</translation>
    </message>
    <message>
        <source>To stage %1</source>
        <translation>前往第 %1 關</translation>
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
        <translation>%1 申請加入</translation>
    </message>
</context>
<context>
    <name>Meter</name>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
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
        <translation>%1 來自較新版本的 Thumbcade，已保持原樣。你可以繼續遊玩，但不會在其中儲存任何內容。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and is left untouched. You can play, but nothing will be saved in it.</source>
        <translation>無法讀取 %1（%2），已保持原樣。你可以繼續遊玩，但不會在其中儲存任何內容。</translation>
    </message>
    <message>
        <source>A saved file was damaged (%1). %2 The file is kept as %3</source>
        <extracomment>%2 is a sentence on what was lost.</extracomment>
        <translation>存檔已損毀（%1）。%2原檔案已另存為 %3</translation>
    </message>
    <message>
        <source>Thumbcade cannot save in %1 (%2). You can play, but new scores and paused rounds last only until you quit.</source>
        <translation>Thumbcade 無法在 %1 中存檔（%2）。你仍可遊玩，但新的成績和暫停的對局在離開後不會保留。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>A touch arcade.</source>
        <translation>觸控街機合集。</translation>
    </message>
    <message>
        <source>Open this game: %1.</source>
        <translation>開啟指定遊戲：%1。</translation>
    </message>
    <message>
        <source>Seed the first round with this number.</source>
        <translation>以這個數作為第一局的亂數種子。</translation>
    </message>
    <message>
        <source>Use this language for now: %1.</source>
        <translation>本次使用指定語言：%1。</translation>
    </message>
    <message>
        <source>Let the bot play, and save nothing.</source>
        <translation>讓電腦自動遊玩，不儲存任何內容。</translation>
    </message>
    <message>
        <source>Start in full screen.</source>
        <translation>以全螢幕啟動。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>多餘的參數「%1」。</translation>
    </message>
    <message>
        <source>There is no game &apos;%1&apos;. The games are: %2.</source>
        <translation>沒有名為「%1」的遊戲。可選的遊戲有：%2。</translation>
    </message>
    <message>
        <source>There is no language &apos;%1&apos;. The languages are: %2.</source>
        <translation>沒有語言「%1」。可選的語言有：%2。</translation>
    </message>
    <message>
        <source>The seed &apos;%1&apos; is not a whole number from 0 to 4294967295.</source>
        <translation>種子「%1」不是 0 到 4294967295 之間的整數。</translation>
    </message>
    <message>
        <source>Join the Arena room with this join code or address.</source>
        <translation>以這個加入碼或位址加入蛇鬥場房間。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a join code nor an address such as ws://HOST:PORT/CODE.</source>
        <translation>「%1」既不是加入碼，也不是 ws://HOST:PORT/CODE 這樣的位址。</translation>
    </message>
    <message>
        <source>Open that game at this mode.</source>
        <translation>以此模式開啟該遊戲。</translation>
    </message>
    <message>
        <source>--mode needs --game.</source>
        <translation>--mode 需要搭配 --game 使用。</translation>
    </message>
    <message>
        <source>There is no mode &apos;%1&apos;. The modes are: %2.</source>
        <translation>沒有「%1」這個模式。可選模式：%2。</translation>
    </message>
    <message>
        <source>Open that game at this stage. One that is locked is only practice.</source>
        <translation>開啟該遊戲的這一關。未解鎖的關卡僅供練習。</translation>
    </message>
    <message>
        <source>--stage needs --game, and neither --mode nor --join.</source>
        <translation>--stage 需要 --game，且不能與 --mode 或 --join 並用。</translation>
    </message>
    <message>
        <source>This game has no stages.</source>
        <translation>這個遊戲沒有關卡。</translation>
    </message>
    <message>
        <source>There is no stage &apos;%1&apos;. The stages are 1 to %2.</source>
        <translation>沒有關卡「%1」。關卡為 1 到 %2。</translation>
    </message>
</context>
<context>
    <name>OverPanel</name>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主畫面</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>時間到！</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重來</translation>
    </message>
    <message>
        <source>Round ended</source>
        <translation>本局結束</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Stage clear!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>Stage failed</source>
        <translation>闖關失敗</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金幣</translation>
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
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重來</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主畫面</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消靜音</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Online play cannot pause. The match goes on.</source>
        <translation>連線時無法暫停，比賽仍在進行。</translation>
    </message>
    <message>
        <source>End round</source>
        <translation>結束本局</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
</context>
<context>
    <name>PhysicsBench</name>
    <message>
        <source>Fling the balls with a finger</source>
        <translation>用手指甩動小球</translation>
    </message>
    <message>
        <source>%1 balls   step %2 ms   %3 frames a second</source>
        <translation>%1 顆球   每步 %2 毫秒   每秒 %3 影格</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>噴泉</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿越</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反彈</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風力</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>彈性</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Previous</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>PinchBench</name>
    <message>
        <source>Two fingers scale, turn and move</source>
        <translation>雙指縮放、旋轉和移動</translation>
    </message>
    <message>
        <source>Drag moves, the wheel scales, Shift and the wheel turn</source>
        <translation>拖曳移動，滾輪縮放，Shift 加滾輪旋轉</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Kills</source>
        <translation>擊殺</translation>
    </message>
    <message>
        <source>Nobody scored</source>
        <translation>無人得分</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>The bots win</source>
        <translation>電腦獲勝</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 獲勝！</translation>
    </message>
    <message>
        <source>You beat the bots!</source>
        <translation>你們戰勝了電腦！</translation>
    </message>
    <message>
        <source>Points from food and kills</source>
        <translation>進食與擊殺得分</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Just watching</source>
        <translation>全程圍觀</translation>
    </message>
    <message>
        <source>Got %1 ×%2</source>
        <translation>擊殺 %1 ×%2</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>全場最長：%1</translation>
    </message>
    <message>
        <source>Never crashed</source>
        <translation>零失誤</translation>
    </message>
    <message>
        <source>Bots caught: %1</source>
        <translation>擊殺電腦：%1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Only one crash</source>
        <translation>僅失誤一次</translation>
    </message>
    <message>
        <source>Daredevil: %1 crashes</source>
        <translation>拼命三郎：撞了 %1 次</translation>
    </message>
    <message>
        <source>Most lives left</source>
        <translation>剩餘生命最多</translation>
    </message>
    <message>
        <source>Level on lives, so kills decide</source>
        <translation>生命相同，比擊殺數</translation>
    </message>
    <message>
        <source>Last one left</source>
        <translation>堅持到了最後</translation>
    </message>
</context>
<context>
    <name>ProfileFile</name>
    <message>
        <source>There is no good copy of it, so scores, progress and settings start afresh.</source>
        <translation>沒有可用的備份，成績、進度和設定已重設。</translation>
    </message>
    <message>
        <source>Its last good copy has taken its place, and nothing was lost.</source>
        <translation>已從備份還原，沒有任何損失。</translation>
    </message>
    <message>
        <source>Only what was wrong has been reset; all else is kept.</source>
        <translation>僅重設了出錯的資料，其餘全部保留。</translation>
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
        <translation>已超過最高分</translation>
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
        <translation>加入碼或位址</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>等待房主開始</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一場</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在連線…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>連線</translation>
    </message>
    <message>
        <source>You are the host, so the room ends for your friends too.</source>
        <translation>你是房主，離開後好友也會退出房間。</translation>
    </message>
    <message>
        <source>Friends on this network choose Join, then tap your room or type this code.</source>
        <translation>同一網路的好友選擇「加入」，再點你的房間或輸入此加入碼。</translation>
    </message>
    <message>
        <source>The host has been asked to let you in.</source>
        <translation>已申請加入，等待房主同意。</translation>
    </message>
    <message>
        <source>Tap a room nearby, or type a host&apos;s code or a server&apos;s address.</source>
        <translation>點一下附近的房間，或輸入加入碼、伺服器位址。</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>取消申請</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結算</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>The host has been asked. Their match has %1 left.</source>
        <translation>已向房主申請。本局還剩 %1。</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>準備</translation>
    </message>
</context>
<context>
    <name>RoomsNearby</name>
    <message>
        <source>Looking for rooms nearby…</source>
        <translation>正在搜尋附近的房間…</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message>
        <source>%1 · Practice, not recorded</source>
        <translation>%1 · 練習，不計成績</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>Way to the goal</source>
        <translation>到終點的進度</translation>
    </message>
</context>
<context>
    <name>SaveFolder</name>
    <message>
        <source>larger than %1 MiB</source>
        <translation>超過 %1 MiB</translation>
    </message>
    <message>
        <source>unreadable from byte %1</source>
        <translation>自第 %1 位元組起無法解析</translation>
    </message>
    <message>
        <source>wrong value at %1</source>
        <translation>%1 處的值有誤</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>無法建立資料夾</translation>
    </message>
    <message>
        <source>another copy of Thumbcade keeps it locked</source>
        <translation>另一個 Thumbcade 持續鎖定著它</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>沒有權限</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>磁碟已滿或發生故障</translation>
    </message>
</context>
<context>
    <name>ScoresPanel</name>
    <message>
        <source>Scores</source>
        <translation>成績</translation>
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
        <translation>尚無成績</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消靜音</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系統</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>左手配置</translation>
    </message>
    <message>
        <source>Direction pad</source>
        <translation>螢幕方向鍵</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>震動</translation>
    </message>
    <message>
        <source>Game keys</source>
        <translation>遊戲按鍵</translation>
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
        <translation>金幣</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>強化</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>戰機</translation>
    </message>
    <message>
        <source>Drones</source>
        <translation>僚機</translation>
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
        <translation>漸快</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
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
        <translation>房間</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>密室</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>圍牆</translation>
    </message>
    <message>
        <source>The edges are deadly. Fill the board to win.</source>
        <translation>撞牆即敗，填滿棋盤即勝。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>穿越</translation>
    </message>
    <message>
        <source>Leave by one edge, come back by the other.</source>
        <translation>從一邊出去，從另一邊回來。</translation>
    </message>
    <message>
        <source>Six mazes. Matching portals are linked.</source>
        <translation>六座迷宮，形狀相同的傳送門彼此相通。</translation>
    </message>
    <message>
        <source>Today&apos;s maze and food, the same for everyone.</source>
        <translation>今天的迷宮和食物，人人相同。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>場地</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>連吃</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>上鎖</translation>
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
        <translation>圓鋸</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>分身</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>極速</translation>
    </message>
    <message>
        <source>Ever faster. Quick fruit builds a streak.</source>
        <translation>越吃越快，連吃加倍得分。</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>櫻桃</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>You ran into your twin</source>
        <translation>撞上分身了</translation>
    </message>
    <message>
        <source>You ran into the rival</source>
        <translation>撞上對手了</translation>
    </message>
    <message>
        <source>Too short to survive a toadstool</source>
        <translation>身體太短，擋不住毒蘑菇</translation>
    </message>
    <message>
        <source>You fell into a pit</source>
        <translation>掉進坑裡了</translation>
    </message>
    <message>
        <source>The spikes were up</source>
        <translation>撞上地刺了</translation>
    </message>
    <message>
        <source>A ghost caught you</source>
        <translation>被幽靈抓住了</translation>
    </message>
    <message>
        <source>That was locked</source>
        <translation>還沒開鎖呢</translation>
    </message>
    <message>
        <source>You hit a wall</source>
        <translation>撞牆了</translation>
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
        <translation>蘋果掉下來了！</translation>
    </message>
    <message>
        <source>Here come the mice!</source>
        <translation>老鼠來了！</translation>
    </message>
    <message>
        <source>More crates!</source>
        <translation>又來箱子了！</translation>
    </message>
    <message>
        <source>The floor is cracking!</source>
        <translation>地面裂開了！</translation>
    </message>
    <message>
        <source>The doors are closing!</source>
        <translation>門要關了！</translation>
    </message>
    <message>
        <source>Walls are rising!</source>
        <translation>牆升起來了！</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>小心！</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>轉彎</translation>
    </message>
    <message>
        <source>Lose at most %1 hearts</source>
        <translation>最多失去 %1 顆心</translation>
    </message>
    <message>
        <source>Lose at most one heart</source>
        <translation>最多失去一顆心</translation>
    </message>
    <message>
        <source>Don&apos;t bump into anything</source>
        <translation>全程不碰撞</translation>
    </message>
    <message>
        <source>Eat at most %1 toadstools</source>
        <translation>最多吃 %1 個毒蘑菇</translation>
    </message>
    <message>
        <source>Eat at most one toadstool</source>
        <translation>最多吃一個毒蘑菇</translation>
    </message>
    <message>
        <source>Don&apos;t eat a toadstool</source>
        <translation>不吃毒蘑菇</translation>
    </message>
    <message>
        <source>Break at most %1 crates</source>
        <translation>最多撞壞 %1 個箱子</translation>
    </message>
    <message>
        <source>Break at most one crate</source>
        <translation>最多撞壞一個箱子</translation>
    </message>
    <message>
        <source>Don&apos;t break a crate</source>
        <translation>不撞壞箱子</translation>
    </message>
    <message>
        <source>Turn at most %1 times</source>
        <translation>轉彎不超過 %1 次</translation>
    </message>
    <message>
        <source>Finish at most %1 cells long</source>
        <translation>過關時身長不超過 %1 格</translation>
    </message>
    <message>
        <source>Finish at least %1 cells long</source>
        <translation>過關時身長達到 %1 格</translation>
    </message>
    <message>
        <source>Catch %1 cherries</source>
        <translation>吃到 %1 顆櫻桃</translation>
    </message>
    <message>
        <source>Catch a cherry</source>
        <translation>吃到一顆櫻桃</translation>
    </message>
    <message>
        <source>Catch %1 mice</source>
        <translation>抓到 %1 隻老鼠</translation>
    </message>
    <message>
        <source>Catch a mouse</source>
        <translation>抓到一隻老鼠</translation>
    </message>
    <message>
        <source>Trap the rival %1 times</source>
        <translation>困住對手 %1 次</translation>
    </message>
    <message>
        <source>Trap the rival</source>
        <translation>困住對手</translation>
    </message>
    <message>
        <source>Make a streak of %1</source>
        <translation>達成 %1 連吃</translation>
    </message>
    <message>
        <source>You bit your own tail</source>
        <translation>咬到自己的尾巴了</translation>
    </message>
    <message>
        <source>A saw got you</source>
        <translation>被圓鋸擊中了</translation>
    </message>
    <message>
        <source>You hit the outer wall</source>
        <translation>撞到圍牆了</translation>
    </message>
    <message>
        <source>A storm breaks!</source>
        <translation>暴風雨來了！</translation>
    </message>
    <message>
        <source>Alarm! Grab it and run!</source>
        <translation>警報響了！拿了快跑！</translation>
    </message>
    <message>
        <source>The roof is coming down!</source>
        <translation>洞頂要塌了！</translation>
    </message>
    <message>
        <source>The mirror cracks!</source>
        <translation>鏡子裂開了！</translation>
    </message>
    <message>
        <source>Eat an apple to start a streak</source>
        <translation>吃顆蘋果，開始連吃</translation>
    </message>
    <message>
        <source>Streak over. An apple starts a new one</source>
        <translation>連吃斷了，吃顆蘋果重新開始</translation>
    </message>
    <message>
        <source>Streak %1! Eat before the ring runs out</source>
        <translation>%1 連吃！趁圓圈消失前再吃一顆</translation>
    </message>
    <message>
        <source>Streak %1! Each apple now scores %2</source>
        <translation>%1 連吃！每顆蘋果得 %2 分</translation>
    </message>
    <message>
        <source>It hunts you! Keep away!</source>
        <translation>蛇王來襲！快躲開！</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>圍困</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連吃</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>撞壞</translation>
    </message>
    <message>
        <source>The Old Serpent got you</source>
        <translation>被老蛇王咬到了</translation>
    </message>
    <message>
        <source>The rival won the race</source>
        <translation>對手搶先吃夠了</translation>
    </message>
</context>
<context>
    <name>SnakeView</name>
    <message>
        <source>Swipe anywhere to turn. Eat apples, and do not bite yourself.</source>
        <translation>在任意位置滑動來轉向。吃蘋果，別咬到自己。</translation>
    </message>
    <message>
        <source>Turn with the arrows or WASD, or drag. Eat apples, and do not bite yourself.</source>
        <translation>用方向鍵、WASD 或拖曳來轉向。吃蘋果，別咬到自己。</translation>
    </message>
    <message>
        <source>Swipe any way to start</source>
        <translation>滑動螢幕，立即出發</translation>
    </message>
    <message>
        <source>Press an arrow to start</source>
        <translation>按方向鍵，立即出發</translation>
    </message>
    <message>
        <source>Turn a safe way to go on</source>
        <translation>轉向安全的方向即可繼續</translation>
    </message>
    <message>
        <source>%1. Turn a safe way</source>
        <translation>%1，請轉向安全的方向</translation>
    </message>
</context>
<context>
    <name>SpellbookPage</name>
    <message>
        <source>Too like this one!</source>
        <translation>和這個太像了！</translation>
    </message>
    <message>
        <source>Try a simpler shape.</source>
        <translation>畫個簡單一點的吧。</translation>
    </message>
    <message>
        <source>Once more, nice and clear!</source>
        <translation>再畫一次，畫清楚一點！</translation>
    </message>
    <message>
        <source>That looks different. Again!</source>
        <translation>不太一樣，再畫一次！</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>魔法書</translation>
    </message>
    <message>
        <source>Tap a ghost to change its symbol.</source>
        <translation>點一個幽靈，換掉它的符號。</translation>
    </message>
    <message>
        <source>Try it out, then keep it!</source>
        <translation>試試看，再儲存！</translation>
    </message>
    <message>
        <source>Draw it again, or keep it.</source>
        <translation>再畫一次，或直接儲存。</translation>
    </message>
    <message>
        <source>This one was damaged. Draw it again.</source>
        <translation>這個符號損壞了，請重畫。</translation>
    </message>
    <message>
        <source>Draw a new symbol in one stroke.</source>
        <translation>一筆畫出新符號。</translation>
    </message>
    <message>
        <source>Symbol %1</source>
        <translation>符號 %1</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦掉</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>儲存</translation>
    </message>
</context>
<context>
    <name>SpellsGame</name>
    <message>
        <source>Endless</source>
        <translation>無盡</translation>
    </message>
    <message>
        <source>The night never ends.</source>
        <translation>長夜沒有盡頭。</translation>
    </message>
    <message>
        <source>Tonight&apos;s ghosts, the same for everyone.</source>
        <translation>今夜的幽靈，人人相同。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Banished</source>
        <translation>驅散</translation>
    </message>
    <message>
        <source>A heart!</source>
        <translation>得到一顆心！</translation>
    </message>
    <message>
        <source>%1 at once!</source>
        <translation>一筆 %1 個！</translation>
    </message>
    <message>
        <source>Wrong symbol!</source>
        <translation>畫錯了！</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>被擋住了！</translation>
    </message>
    <message>
        <source>Close call!</source>
        <translation>好險！</translation>
    </message>
    <message>
        <source>Revived!</source>
        <translation>復活了！</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>謝謝你！</translation>
    </message>
    <message>
        <source>Not the fairy!</source>
        <translation>別打仙子！</translation>
    </message>
    <message>
        <source>Hex!</source>
        <translation>詛咒！</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>一筆命中</translation>
    </message>
    <message>
        <source>Close calls</source>
        <translation>極限擊殺</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用時</translation>
    </message>
    <message>
        <source>The Gravedigger</source>
        <translation>掘墓人</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>老橡樹精</translation>
    </message>
    <message>
        <source>The Iron Twins</source>
        <translation>鐵甲雙子</translation>
    </message>
    <message>
        <source>The Bog King</source>
        <translation>沼澤之王</translation>
    </message>
    <message>
        <source>The Eclipse</source>
        <translation>日蝕魔</translation>
    </message>
    <message>
        <source>Draw both symbols at once, with two fingers</source>
        <translation>用兩根手指同時畫出兩個符號</translation>
    </message>
    <message>
        <source>Turn the wheel or right-click to pinch</source>
        <translation>滾動滾輪或按右鍵來捏破</translation>
    </message>
    <message>
        <source>Pinch two fingers together</source>
        <translation>雙指捏合</translation>
    </message>
    <message>
        <source>He hides behind the ghosts that he raises</source>
        <translation>他會召喚幽靈，躲在後面</translation>
    </message>
    <message>
        <source>Knock its acorns back at it</source>
        <translation>把橡實打回去</translation>
    </message>
    <message>
        <source>Remember its symbols, and draw them in the dark</source>
        <translation>記住符號，變暗後再畫</translation>
    </message>
    <message>
        <source>Draw this to call the lightning</source>
        <translation>畫出它，召喚閃電</translation>
    </message>
    <message>
        <source>Draw this to catch the heart</source>
        <translation>畫出它，接住愛心</translation>
    </message>
    <message>
        <source>Draw the ghost&apos;s symbol, anywhere</source>
        <translation>在任意位置畫出幽靈的符號</translation>
    </message>
    <message>
        <source>Imps come late and fast: take them first</source>
        <translation>小惡魔來得晚、衝得快，先打牠</translation>
    </message>
    <message>
        <source>Each hit drives a brute back</source>
        <translation>每次命中都能擊退巨怪</translation>
    </message>
    <message>
        <source>A twin splits in two: leave time for both</source>
        <translation>分身怪會一分為二，留足時間</translation>
    </message>
    <message>
        <source>A shade shows one symbol at a time</source>
        <translation>暗影一次只露出一個符號</translation>
    </message>
    <message>
        <source>Finish your stroke while the shield is down</source>
        <translation>趁盾牌放下時收筆</translation>
    </message>
    <message>
        <source>Draw before the jester&apos;s symbol changes</source>
        <translation>趁小丑的符號沒變，快畫</translation>
    </message>
    <message>
        <source>Weaken both, then finish them one after the other</source>
        <translation>先把兩隻都打殘，再接連解決</translation>
    </message>
    <message>
        <source>Never draw a fairy&apos;s symbol. Let her reach you</source>
        <translation>別畫仙子的符號，讓她飛到你身邊</translation>
    </message>
    <message>
        <source>Remember its symbols before it hides them</source>
        <translation>趁它藏起符號前記住</translation>
    </message>
    <message>
        <source>Burst the pumpkin first: it strikes all the rest</source>
        <translation>先引爆南瓜，它會炸到所有幽靈</translation>
    </message>
    <message>
        <source>The lantern shields the rest: put it out first</source>
        <translation>提燈護著其他幽靈，先熄滅它</translation>
    </message>
    <message>
        <source>The witch adds symbols until you stop her</source>
        <translation>不打倒女巫，她會不斷添加符號</translation>
    </message>
    <message>
        <source>A hit wakes the sleeper, so leave it till last</source>
        <translation>瞌睡鬼一打就醒，留到最後</translation>
    </message>
    <message>
        <source>One stroke hits every ghost that shows it</source>
        <translation>一筆能命中所有同符號的幽靈</translation>
    </message>
    <message>
        <source>Draw its symbols from left to right</source>
        <translation>依由左到右的順序畫出符號</translation>
    </message>
    <message>
        <source>You struck a fairy</source>
        <translation>你誤傷了仙子</translation>
    </message>
    <message>
        <source>%1 reached you</source>
        <translation>被%1抓住了</translation>
    </message>
    <message>
        <source>An acorn hit you</source>
        <translation>被橡實砸中了</translation>
    </message>
    <message>
        <source>Wrong symbols left you dazed</source>
        <translation>連連畫錯，頭暈眼花</translation>
    </message>
    <message>
        <source>The ghosts reached you</source>
        <translation>被幽靈抓住了</translation>
    </message>
    <message>
        <source>Lose no heart</source>
        <translation>無傷過關</translation>
    </message>
    <message>
        <source>Draw no wrong symbol</source>
        <translation>不畫錯符號</translation>
    </message>
    <message>
        <source>Reach a ×%1 combo</source>
        <translation>連擊達到 ×%1</translation>
    </message>
    <message>
        <source>Hit %1 ghosts with one stroke</source>
        <translation>一筆命中 %1 隻幽靈</translation>
    </message>
    <message>
        <source>Banish %1 at the last moment</source>
        <translation>極限擊殺 %1 次</translation>
    </message>
    <message>
        <source>Lose one heart at most</source>
        <translation>最多失去一顆愛心</translation>
    </message>
    <message>
        <source>Draw both at once</source>
        <translation>要同時畫出兩個</translation>
    </message>
    <message>
        <source>Enraged!</source>
        <translation>狂暴！</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>受傷</translation>
    </message>
    <message>
        <source>Draw both symbols, one after the other</source>
        <translation>兩個符號連著畫</translation>
    </message>
</context>
<context>
    <name>SpellsView</name>
    <message>
        <source>Each ghost carries a symbol. Draw it anywhere on the screen, before the ghost reaches you.</source>
        <translation>每隻幽靈都帶著符號。趁它靠近前，在螢幕任意位置畫出來。</translation>
    </message>
</context>
<context>
    <name>StageButton</name>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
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
        <translation>未解鎖</translation>
    </message>
</context>
<context>
    <name>StagePreview</name>
    <message>
        <source>Next: %1</source>
        <translation>下一關：%1</translation>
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
        <translation>綠寶石能提高得分倍率</translation>
    </message>
    <message>
        <source>Clear every wave</source>
        <translation>消滅所有敵人</translation>
    </message>
    <message>
        <source>Wasps</source>
        <translation>黃蜂</translation>
    </message>
    <message>
        <source>They dash straight, so step aside</source>
        <translation>牠們直衝過來，往旁邊躲</translation>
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
        <translation>守衛者</translation>
    </message>
    <message>
        <source>Quick feet</source>
        <translation>身輕如燕</translation>
    </message>
    <message>
        <source>Shield wall</source>
        <translation>盾牆</translation>
    </message>
    <message>
        <source>The swarm</source>
        <translation>蟲群</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>母巢</translation>
    </message>
    <message>
        <source>The Grid</source>
        <translation>光網</translation>
    </message>
    <message>
        <source>The Comb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>The churchyard</source>
        <translation>教堂墓園</translation>
    </message>
    <message>
        <source>Banish the boss</source>
        <translation>驅散首領</translation>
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
        <translation>山巔</translation>
    </message>
    <message>
        <source>The last ghost fades into the dawn. The wizard puts down his wand, and puts the kettle on.</source>
        <translation>最後一隻幽靈消散在晨光裡。巫師放下魔杖，泡了一壺茶。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Hold longer to jump further</source>
        <translation>按得越久，跳得越遠</translation>
    </message>
    <message>
        <source>Reach the flag</source>
        <translation>抵達終點旗</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>正中紅心</translation>
    </message>
    <message>
        <source>Treasure Hunt</source>
        <translation>尋寶</translation>
    </message>
    <message>
        <source>Gems lie near the edge. How greedy are you?</source>
        <translation>寶石就在邊緣，敢不敢拿？</translation>
    </message>
    <message>
        <source>Wind-up Toys</source>
        <translation>發條玩具</translation>
    </message>
    <message>
        <source>Some blocks pay if you stand still on them</source>
        <translation>在特別的方塊上停一停，有獎勵</translation>
    </message>
    <message>
        <source>Bedsprings</source>
        <translation>彈簧床</translation>
    </message>
    <message>
        <source>A spring throws you much further, so hold less</source>
        <translation>彈簧彈得更遠，少按一會兒</translation>
    </message>
    <message>
        <source>Bath Time</source>
        <translation>洗澡時間</translation>
    </message>
    <message>
        <source>The bath has run over. Keep ahead of the suds!</source>
        <translation>浴缸滿出來了，別被泡泡追上！</translation>
    </message>
    <message>
        <source>Dodgems</source>
        <translation>碰碰車</translation>
    </message>
    <message>
        <source>Carts roll to and fro. Jump to where one will be</source>
        <translation>小車來回跑，算好落點再跳</translation>
    </message>
    <message>
        <source>Shooting Gallery</source>
        <translation>打靶場</translation>
    </message>
    <message>
        <source>These cross your path. Time it to meet them</source>
        <translation>方塊橫著走，看準時機再跳</translation>
    </message>
    <message>
        <source>Two Tickets</source>
        <translation>兩張門票</translation>
    </message>
    <message>
        <source>One way is safe and one is rich. Tap to choose</source>
        <translation>一條穩當，一條有寶。輕點換路</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>旋轉木馬</translation>
    </message>
    <message>
        <source>It turns with you aboard, so the gap keeps changing</source>
        <translation>它帶著你轉，距離一直在變</translation>
    </message>
    <message>
        <source>Trapeze</source>
        <translation>空中飛人</translation>
    </message>
    <message>
        <source>Spring from the ground to a moving catcher</source>
        <translation>從彈簧起跳，落到移動的方塊上</translation>
    </message>
    <message>
        <source>The Big Wheel</source>
        <translation>摩天輪</translation>
    </message>
    <message>
        <source>Sea Breeze</source>
        <translation>海風</translation>
    </message>
    <message>
        <source>Loose Rock</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Cracked blocks give way. Do not linger</source>
        <translation>有裂縫的會塌，別停留</translation>
    </message>
    <message>
        <source>Squalls</source>
        <translation>陣風</translation>
    </message>
    <message>
        <source>Wait for the lull, or ride the gust and save time</source>
        <translation>等風停，或者乘風搶時間</translation>
    </message>
    <message>
        <source>Goat Track</source>
        <translation>羊腸小徑</translation>
    </message>
    <message>
        <source>The short cuts are windy and loose. The long way is calm</source>
        <translation>近路風大石鬆，遠路風平浪靜</translation>
    </message>
    <message>
        <source>Kite Flying</source>
        <translation>放風箏</translation>
    </message>
    <message>
        <source>Long flights from springs, with the wind and against it</source>
        <translation>借彈簧遠飛，有順風也有逆風</translation>
    </message>
    <message>
        <source>Black Ice</source>
        <translation>暗冰</translation>
    </message>
    <message>
        <source>You slide on after landing, so land short</source>
        <translation>落地後會滑行，跳近一點</translation>
    </message>
    <message>
        <source>Jelly on a Plate</source>
        <translation>果凍</translation>
    </message>
    <message>
        <source>It shrinks from the moment you see it</source>
        <translation>它一出現就開始縮小</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>冰壺</translation>
    </message>
    <message>
        <source>Judge the slide so that it stops on the gem</source>
        <translation>算好滑行，正好停在寶石上</translation>
    </message>
    <message>
        <source>Cold Feet</source>
        <translation>進退兩難</translation>
    </message>
    <message>
        <source>While you wait for a bonus, the next block shrinks</source>
        <translation>等獎勵的時候，下一塊正在縮小</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Down the ice, with the mountain behind you</source>
        <translation>雪山壓過來了，沿著冰面衝下去</translation>
    </message>
    <message>
        <source>Phantoms</source>
        <translation>幻影</translation>
    </message>
    <message>
        <source>They come and go. Land while one is there</source>
        <translation>方塊時隱時現，趁它在時落下</translation>
    </message>
    <message>
        <source>Launch Window</source>
        <translation>發射時機</translation>
    </message>
    <message>
        <source>Leap for a far block before it has appeared</source>
        <translation>不等遠處的方塊出現就起跳</translation>
    </message>
    <message>
        <source>Solar Wind</source>
        <translation>太陽風</translation>
    </message>
    <message>
        <source>Ride an orbit, and leave it through the wind</source>
        <translation>乘著軌道轉，再頂著風跳出去</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>蟲洞</translation>
    </message>
    <message>
        <source>Each fork asks which you do best: timing or distance</source>
        <translation>每個岔路都在問：拚時機還是拚力道？</translation>
    </message>
    <message>
        <source>Playroom</source>
        <translation>玩具房</translation>
    </message>
    <message>
        <source>Fairground</source>
        <translation>遊樂園</translation>
    </message>
    <message>
        <source>Cliffs</source>
        <translation>峽谷</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>冰河</translation>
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
        <translation>樹籬</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>A toadstool costs points and tail</source>
        <translation>毒蘑菇會扣分，還會斷尾</translation>
    </message>
    <message>
        <source>Field Mice</source>
        <translation>田鼠</translation>
    </message>
    <message>
        <source>They run until they tire, so corner them</source>
        <translation>牠們跑累才停，逼到角落吧</translation>
    </message>
    <message>
        <source>Molehills</source>
        <translation>鼴鼠洞</translation>
    </message>
    <message>
        <source>The only way across is underground</source>
        <translation>想過去，只能鑽地洞</translation>
    </message>
    <message>
        <source>The Great Maze</source>
        <translation>大迷宮</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>鎖與鑰匙</translation>
    </message>
    <message>
        <source>A key opens the doors of its shape</source>
        <translation>鑰匙能打開同形狀的門</translation>
    </message>
    <message>
        <source>Strongboxes</source>
        <translation>保險箱</translation>
    </message>
    <message>
        <source>Fetch the key, then its apple</source>
        <translation>先拿鑰匙，再吃蘋果</translation>
    </message>
    <message>
        <source>Spike Hall</source>
        <translation>地刺長廊</translation>
    </message>
    <message>
        <source>Cross while the spikes are down</source>
        <translation>趁地刺收起時通過</translation>
    </message>
    <message>
        <source>Three Keys</source>
        <translation>三把鑰匙</translation>
    </message>
    <message>
        <source>Each room hides the key to the next</source>
        <translation>每間房都藏著下一間的鑰匙</translation>
    </message>
    <message>
        <source>Time Lock</source>
        <translation>定時鎖</translation>
    </message>
    <message>
        <source>The doors shut again, so do not linger</source>
        <translation>門會再關上，別逗留</translation>
    </message>
    <message>
        <source>The Heist</source>
        <translation>金庫大盜</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>搬運工</translation>
    </message>
    <message>
        <source>Push a crate onto a mark</source>
        <translation>把木箱推到標記上</translation>
    </message>
    <message>
        <source>Thin Crust</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>Cracked floor falls in behind you</source>
        <translation>裂開的地面會在身後塌陷</translation>
    </message>
    <message>
        <source>Bridge Builder</source>
        <translation>填坑鋪路</translation>
    </message>
    <message>
        <source>A crate fills a pit, and makes a way</source>
        <translation>用木箱填坑，開出一條路</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>鋸木場</translation>
    </message>
    <message>
        <source>Saws hurt your head, but bounce off your body</source>
        <translation>圓鋸只傷頭，碰到身體會彈開</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>沒有回頭路</translation>
    </message>
    <message>
        <source>The whole floor crumbles, so never cross your trail</source>
        <translation>整片地都會塌，別走老路</translation>
    </message>
    <message>
        <source>Cave-In</source>
        <translation>大坍方</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>熄燈</translation>
    </message>
    <message>
        <source>Haunted</source>
        <translation>幽靈出沒</translation>
    </message>
    <message>
        <source>A ghost follows you, but cannot cross your body</source>
        <translation>幽靈緊追不捨，但穿不過你的身體</translation>
    </message>
    <message>
        <source>The Rival</source>
        <translation>勁敵</translation>
    </message>
    <message>
        <source>Beat it to the apple, or box it in</source>
        <translation>搶先吃到蘋果，或者圍住牠</translation>
    </message>
    <message>
        <source>Midnight Feast</source>
        <translation>午夜盛宴</translation>
    </message>
    <message>
        <source>Too long for the glade? Toadstools slim you down</source>
        <translation>長到轉不過身？毒蘑菇幫你瘦身</translation>
    </message>
    <message>
        <source>Owl Light</source>
        <translation>夜獵</translation>
    </message>
    <message>
        <source>Hunt mice from lamp to lamp, with ghosts behind you</source>
        <translation>藉著燈光抓田鼠，小心身後的幽靈</translation>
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
        <translation>分身與你對稱而動，牠吃的也算</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>找不同</translation>
    </message>
    <message>
        <source>The halves differ, so steer for both</source>
        <translation>左右不一樣，兩邊都要顧</translation>
    </message>
    <message>
        <source>Heads or Tails</source>
        <translation>首尾互換</translation>
    </message>
    <message>
        <source>Each apple turns your tail into your head</source>
        <translation>每吃一顆蘋果，尾巴就變成頭</translation>
    </message>
    <message>
        <source>Spare Hands</source>
        <translation>好幫手</translation>
    </message>
    <message>
        <source>Your twin holds the keys, and faces the saws</source>
        <translation>分身能拿鑰匙，也得躲圓鋸</translation>
    </message>
    <message>
        <source>Pas de Deux</source>
        <translation>雙人舞</translation>
    </message>
    <message>
        <source>One floor for both, and your twin is upside down</source>
        <translation>同場共舞，分身上下顛倒</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>鏡之殿堂</translation>
    </message>
    <message>
        <source>The last mirror breaks. Beyond it lies the garden, and one apple, just for you.</source>
        <translation>最後一面鏡子碎了。鏡後正是那座花園，還有一顆只屬於你的蘋果。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>金庫</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>採石場</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>黑夜</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡界</translation>
    </message>
    <message>
        <source>Eat 26 apples</source>
        <translation>吃到 26 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 22 apples</source>
        <translation>吃到 22 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 28 apples</source>
        <translation>吃到 28 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 27 apples</source>
        <translation>吃到 27 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 30 apples</source>
        <translation>吃到 30 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 32 apples</source>
        <translation>吃到 32 顆蘋果</translation>
    </message>
    <message>
        <source>Follow the apples. Edges with arrows lead round</source>
        <translation>跟著蘋果走，有箭頭的邊緣通往對面</translation>
    </message>
    <message>
        <source>Eat 18 apples</source>
        <translation>吃 18 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 32 apples or mice</source>
        <translation>吃 32 個蘋果或老鼠</translation>
    </message>
    <message>
        <source>Three doors deep, and then the alarm goes off</source>
        <translation>闖過三道門，警報就會響起</translation>
    </message>
    <message>
        <source>Haul crates past the saws as the roof comes down</source>
        <translation>躲開圓鋸和落石，把箱子推到定位</translation>
    </message>
    <message>
        <source>Learn the way by dusk. Eating keeps you lit</source>
        <translation>天黑前記住路，吃東西才能保持光亮</translation>
    </message>
    <message>
        <source>Catch 28 mice</source>
        <translation>抓到 28 隻老鼠</translation>
    </message>
    <message>
        <source>Every world comes back, twice over</source>
        <translation>每個世界的考驗都加倍歸來</translation>
    </message>
    <message>
        <source>The ring fades early now. Equal gaps take equal holds</source>
        <translation>圓環會提早消失。距離相同，蓄力就相同</translation>
    </message>
    <message>
        <source>Aim for the dashed ring, and the wind does the rest</source>
        <translation>瞄準虛線圈，剩下的交給風</translation>
    </message>
    <message>
        <source>Sandstorm</source>
        <translation>沙塵暴</translation>
    </message>
    <message>
        <source>Each block hides as you hold. Jump from memory</source>
        <translation>一蓄力方塊就消失，憑記憶起跳</translation>
    </message>
    <message>
        <source>The Yeti</source>
        <translation>雪怪</translation>
    </message>
    <message>
        <source>He throws snowballs across your path. Slip between them</source>
        <translation>他朝你的去路丟雪球，看準空檔跳過去</translation>
    </message>
    <message>
        <source>Meteor Shower</source>
        <translation>流星雨</translation>
    </message>
    <message>
        <source>Dodge the meteors, from rocks that will not wait</source>
        <translation>躲開流星，腳下的石頭可不等人</translation>
    </message>
    <message>
        <source>The Way Home</source>
        <translation>回家的路</translation>
    </message>
    <message>
        <source>Back through all five worlds, and every trick they know</source>
        <translation>重返五個世界，再闖每一種機關</translation>
    </message>
    <message>
        <source>From the stars to the snow, the cliffs and the fair: one last hop, and you are home on the playroom floor, just in time for bed.</source>
        <translation>從星空到雪原，越過懸崖和遊樂園。最後一跳，你回到了遊戲室，正好趕上睡覺。</translation>
    </message>
    <message>
        <source>First Spells</source>
        <translation>初學咒語</translation>
    </message>
    <message>
        <source>One stroke hits every ghost that shows it</source>
        <translation>一筆能命中所有同符號的幽靈</translation>
    </message>
    <message>
        <source>Banish every ghost</source>
        <translation>驅散所有幽靈</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>連鎖反應</translation>
    </message>
    <message>
        <source>Line up the queues, and hit many at once</source>
        <translation>對齊符號，一筆多殺</translation>
    </message>
    <message>
        <source>Little Devils</source>
        <translation>小惡魔</translation>
    </message>
    <message>
        <source>Imps come late and fast</source>
        <translation>小惡魔來得晚、衝得快</translation>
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
        <translation>他會召喚幽靈，躲在後面</translation>
    </message>
    <message>
        <source>Seeing Double</source>
        <translation>分身術</translation>
    </message>
    <message>
        <source>A twin splits in two</source>
        <translation>分身怪會一分為二</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>仙子之環</translation>
    </message>
    <message>
        <source>Spare the fairies, whatever they wear</source>
        <translation>不管帶著什麼符號，都別打仙子</translation>
    </message>
    <message>
        <source>Pumpkin Patch</source>
        <translation>南瓜田</translation>
    </message>
    <message>
        <source>Burst the pumpkin before it is too late</source>
        <translation>把握時間引爆南瓜</translation>
    </message>
    <message>
        <source>Let Sleepers Lie</source>
        <translation>別吵醒它</translation>
    </message>
    <message>
        <source>Hit a sleeper, and it rushes at you</source>
        <translation>瞌睡鬼挨了打就會撲過來</translation>
    </message>
    <message>
        <source>The Old Oak</source>
        <translation>老橡樹精</translation>
    </message>
    <message>
        <source>Knock its acorns back at it</source>
        <translation>把橡實打回去</translation>
    </message>
    <message>
        <source>Shields Up</source>
        <translation>舉盾！</translation>
    </message>
    <message>
        <source>Strike while the shield is down</source>
        <translation>趁盾牌放下時出手</translation>
    </message>
    <message>
        <source>The Fool&apos;s Game</source>
        <translation>小丑的把戲</translation>
    </message>
    <message>
        <source>A jester&apos;s symbol keeps changing</source>
        <translation>小丑的符號變個不停</translation>
    </message>
    <message>
        <source>Lantern Light</source>
        <translation>提燈鬼火</translation>
    </message>
    <message>
        <source>The lantern shields all the others</source>
        <translation>提燈護著其他所有幽靈</translation>
    </message>
    <message>
        <source>Two Left Hands</source>
        <translation>左右互搏</translation>
    </message>
    <message>
        <source>Draw two symbols at once</source>
        <translation>同時畫出兩個符號</translation>
    </message>
    <message>
        <source>The Iron Twins</source>
        <translation>鐵甲雙子</translation>
    </message>
    <message>
        <source>In the Dark</source>
        <translation>暗影重重</translation>
    </message>
    <message>
        <source>A shade shows one symbol at a time</source>
        <translation>暗影一次只露出一個符號</translation>
    </message>
    <message>
        <source>Star-Crossed</source>
        <translation>苦命鴛鴦</translation>
    </message>
    <message>
        <source>Lovers must fall together</source>
        <translation>情侶必須一起打倒</translation>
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
        <translation>不打倒女巫，她會不斷添加符號</translation>
    </message>
    <message>
        <source>The Bog King</source>
        <translation>沼澤之王</translation>
    </message>
    <message>
        <source>Pinch him before he bursts</source>
        <translation>趁他脹破前捏住他</translation>
    </message>
    <message>
        <source>Peekaboo</source>
        <translation>躲貓貓</translation>
    </message>
    <message>
        <source>Remember what they showed</source>
        <translation>記住它們露出的符號</translation>
    </message>
    <message>
        <source>Hostages</source>
        <translation>投鼠忌器</translation>
    </message>
    <message>
        <source>Fairies fly among the shields: wait for your moment</source>
        <translation>仙子混在盾陣裡，看準時機</translation>
    </message>
    <message>
        <source>Huge crowds, all cut from one thread</source>
        <translation>大軍壓境，符號一脈相連</translation>
    </message>
    <message>
        <source>The Long Stair</source>
        <translation>登天長階</translation>
    </message>
    <message>
        <source>Every trick once more, with no rest</source>
        <translation>所有招數輪番上陣，沒有喘息</translation>
    </message>
    <message>
        <source>The Eclipse</source>
        <translation>日蝕魔</translation>
    </message>
    <message>
        <source>Remember its symbols, and draw them in the dark</source>
        <translation>記住符號，變暗後再畫</translation>
    </message>
    <message>
        <source>Brutes take many hits, but lightning strikes them all</source>
        <translation>巨怪很耐打，閃電卻能橫掃全場</translation>
    </message>
    <message>
        <source>Eat quickly for a streak, and mind the hedges</source>
        <translation>吃得快就能連吃，當心樹籬</translation>
    </message>
    <message>
        <source>Eat 24 apples</source>
        <translation>吃 24 顆蘋果</translation>
    </message>
    <message>
        <source>A storm is coming, and it will blow the gates shut</source>
        <translation>暴風雨將至，會把門一扇扇吹上</translation>
    </message>
    <message>
        <source>Eat 20 apples</source>
        <translation>吃 20 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 38 apples</source>
        <translation>吃 38 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 29 apples</source>
        <translation>吃 29 顆蘋果</translation>
    </message>
    <message>
        <source>Eat 47 apples</source>
        <translation>吃 47 顆蘋果</translation>
    </message>
    <message>
        <source>Catch a car, ride it over the top, and leap off</source>
        <translation>跳上座艙，轉過最高點，再跳下來</translation>
    </message>
    <message>
        <source>Bounce to 5 perfects</source>
        <translation>彈跳中完美落地 5 次</translation>
    </message>
    <message>
        <source>Stop for 2 bonuses ahead of the suds</source>
        <translation>趕在泡沫前停下拿 2 次獎勵</translation>
    </message>
    <message>
        <source>Land 5 perfects among the carts</source>
        <translation>在小車間完美落地 5 次</translation>
    </message>
    <message>
        <source>Cross the carts without a fall</source>
        <translation>跳過車陣，一次不掉</translation>
    </message>
    <message>
        <source>Hit 4 bullseyes in the gallery</source>
        <translation>在靶場正中靶心 4 次</translation>
    </message>
    <message>
        <source>Land 5 perfects round the carousels</source>
        <translation>在木馬間完美落地 5 次</translation>
    </message>
    <message>
        <source>Land 6 perfects in the trapeze act</source>
        <translation>飛人表演中完美落地 6 次</translation>
    </message>
    <message>
        <source>Collect 2 gems along the wheels</source>
        <translation>搭摩天輪收集 2 顆寶石</translation>
    </message>
    <message>
        <source>Snatch the gem in a headwind</source>
        <translation>頂著逆風拿到寶石</translation>
    </message>
    <message>
        <source>Ride the wind to 5 perfects in a row</source>
        <translation>乘風連續完美落地 5 次</translation>
    </message>
    <message>
        <source>Collect 3 gems among the loose rocks</source>
        <translation>在碎石間收集 3 顆寶石</translation>
    </message>
    <message>
        <source>Land 6 perfects between the squalls</source>
        <translation>在陣風中完美落地 6 次</translation>
    </message>
    <message>
        <source>Collect 3 gems on the short cuts</source>
        <translation>抄近路收集 3 顆寶石</translation>
    </message>
    <message>
        <source>Spring through the wind to 3 gems</source>
        <translation>乘風彈跳，收集 3 顆寶石</translation>
    </message>
    <message>
        <source>Land 5 perfects from memory</source>
        <translation>憑記憶完美落地 5 次</translation>
    </message>
    <message>
        <source>Land 6 perfects on the icy way</source>
        <translation>在冰路上完美落地 6 次</translation>
    </message>
    <message>
        <source>Cross the ice without a fall</source>
        <translation>滑過冰面，一次不掉</translation>
    </message>
    <message>
        <source>Land 6 perfects among the jellies</source>
        <translation>在果凍間完美落地 6 次</translation>
    </message>
    <message>
        <source>Slide onto 3 gems</source>
        <translation>滑行拿到 3 顆寶石</translation>
    </message>
    <message>
        <source>Save 3 gems from the avalanche</source>
        <translation>從雪崩中搶出 3 顆寶石</translation>
    </message>
    <message>
        <source>Steal 3 gems from the yeti</source>
        <translation>從雪怪手裡奪走 3 顆寶石</translation>
    </message>
    <message>
        <source>Land 6 perfects among the phantoms</source>
        <translation>在幻影間完美落地 6 次</translation>
    </message>
    <message>
        <source>Take 3 gems from phantoms</source>
        <translation>從幻影上拿到 3 顆寶石</translation>
    </message>
    <message>
        <source>Leap from orbit to 3 gems</source>
        <translation>躍出軌道，收集 3 顆寶石</translation>
    </message>
    <message>
        <source>Collect 3 gems between the meteors</source>
        <translation>在流星間收集 3 顆寶石</translation>
    </message>
    <message>
        <source>Eat all 13 apples</source>
        <translation>吃光 13 顆蘋果</translation>
    </message>
    <message>
        <source>Catch all 13 mice</source>
        <translation>抓到全部 13 隻老鼠</translation>
    </message>
    <message>
        <source>Eat all 35 apples</source>
        <translation>吃光 35 顆蘋果</translation>
    </message>
    <message>
        <source>Eat all 37 apples and mice</source>
        <translation>吃光蘋果和老鼠，共 37 個</translation>
    </message>
    <message>
        <source>Deliver all 12 crates</source>
        <translation>把 12 個箱子全部推到位</translation>
    </message>
    <message>
        <source>Eat all 31 apples</source>
        <translation>吃光 31 顆蘋果</translation>
    </message>
    <message>
        <source>Deliver 14 crates</source>
        <translation>把 14 個箱子推到位</translation>
    </message>
    <message>
        <source>Eat 22 apples before the rival eats 16</source>
        <translation>在對手吃到 16 顆前，吃到 22 顆蘋果</translation>
    </message>
    <message>
        <source>Race it for apples, and flee when it glows red</source>
        <translation>和牠搶蘋果，牠一發紅就快逃</translation>
    </message>
    <message>
        <source>Eat 22 apples before the Serpent eats 14</source>
        <translation>在蛇王吃到 14 顆前，吃到 22 顆蘋果</translation>
    </message>
    <message>
        <source>Two heads, so two symbols at once</source>
        <translation>兩顆腦袋，就要同時畫兩個符號</translation>
    </message>
    <message>
        <source>First flight</source>
        <translation>初次飛行</translation>
    </message>
    <message>
        <source>Thrust, then coast along the dots</source>
        <translation>先推進，再沿虛線滑行</translation>
    </message>
    <message>
        <source>Fly through every gate</source>
        <translation>穿過所有星門</translation>
    </message>
    <message>
        <source>Prospector</source>
        <translation>探礦者</translation>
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
        <translation>從一邊飛出，從另一邊飛回</translation>
    </message>
    <message>
        <source>Hot shots</source>
        <translation>熾熱彈</translation>
    </message>
    <message>
        <source>Shots fired at speed break armour at once</source>
        <translation>高速時開火，一發即可破甲</translation>
    </message>
    <message>
        <source>Clear the field</source>
        <translation>清空星域</translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>千鈞一髮</translation>
    </message>
    <message>
        <source>No gun. Skim the rocks to build a combo</source>
        <translation>沒有武器。貼著隕石飛來累積連擊</translation>
    </message>
    <message>
        <source>The Monolith</source>
        <translation>巨岩之眼</translation>
    </message>
    <message>
        <source>Shoot between its plates, and step out of its lane</source>
        <translation>從護甲縫隙射擊，避開牠的衝撞路線</translation>
    </message>
    <message>
        <source>Destroy the Monolith</source>
        <translation>摧毀巨岩之眼</translation>
    </message>
    <message>
        <source>Gravity well</source>
        <translation>重力井</translation>
    </message>
    <message>
        <source>The planet bends your path. Let it carry you round</source>
        <translation>行星會彎曲航線，借它的力繞行</translation>
    </message>
    <message>
        <source>Touchdown</source>
        <translation>軟著陸</translation>
    </message>
    <message>
        <source>Turn round and brake until the dial is green</source>
        <translation>掉頭減速，直到速度表變綠</translation>
    </message>
    <message>
        <source>Land on every pad</source>
        <translation>降落在每個平台上</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>8 字飛行</translation>
    </message>
    <message>
        <source>Skim each planet at speed for a slingshot</source>
        <translation>高速掠過行星，完成重力彈弓</translation>
    </message>
    <message>
        <source>Ring miner</source>
        <translation>星環礦工</translation>
    </message>
    <message>
        <source>The ore is in orbit. Fly with it</source>
        <translation>礦石在軌道上，跟著它飛</translation>
    </message>
    <message>
        <source>Moon hopper</source>
        <translation>追月</translation>
    </message>
    <message>
        <source>Match the moon’s speed before you land</source>
        <translation>先跟上衛星的速度再降落</translation>
    </message>
    <message>
        <source>Supernova</source>
        <translation>超新星</translation>
    </message>
    <message>
        <source>The star swells, and so does its pull</source>
        <translation>恆星不斷膨脹，重力也越來越強</translation>
    </message>
    <message>
        <source>Tow line</source>
        <translation>牽引索</translation>
    </message>
    <message>
        <source>Fly near the crate to hook it. It swings behind you</source>
        <translation>靠近貨箱即可掛上，它會在身後擺動</translation>
    </message>
    <message>
        <source>Deliver all the cargo</source>
        <translation>送達所有貨物</translation>
    </message>
    <message>
        <source>Powder keg</source>
        <translation>火藥桶</translation>
    </message>
    <message>
        <source>One shot sets off a chain. Keep out of the rings</source>
        <translation>一發引起連環爆炸，別待在圈裡</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>流星錘</translation>
    </message>
    <message>
        <source>No gun, but the crate smashes all that it hits</source>
        <translation>沒有武器，但貨箱能砸碎一切</translation>
    </message>
    <message>
        <source>Lodestones</source>
        <translation>磁石陣</translation>
    </message>
    <message>
        <source>Magnetic rocks follow you. Lead them, then turn and fire</source>
        <translation>磁石會追著你，引開後回頭開火</translation>
    </message>
    <message>
        <source>Heavy lift</source>
        <translation>重載起飛</translation>
    </message>
    <message>
        <source>Haul the crates out of the well, under fire</source>
        <translation>冒著砲火把貨箱拖出重力井</translation>
    </message>
    <message>
        <source>The Dredger</source>
        <translation>掘星者</translation>
    </message>
    <message>
        <source>Its jaws stop shots. Dodge the lunge, then fire</source>
        <translation>巨顎能擋子彈，躲開衝撞再開火</translation>
    </message>
    <message>
        <source>Destroy the Dredger</source>
        <translation>摧毀掘星者</translation>
    </message>
    <message>
        <source>Ring of fire</source>
        <translation>火線</translation>
    </message>
    <message>
        <source>These edges burn. Brake before the cross</source>
        <translation>邊界在燃燒，看到叉號就減速</translation>
    </message>
    <message>
        <source>Incinerator</source>
        <translation>焚化爐</translation>
    </message>
    <message>
        <source>Hulks cannot be broken. Shoot them into the flames</source>
        <translation>殘骸打不碎，用子彈把它們推進火裡</translation>
    </message>
    <message>
        <source>Homing beacon</source>
        <translation>歸航信標</translation>
    </message>
    <message>
        <source>These edges send you back to the swirl, at full speed</source>
        <translation>邊界會把你送回漩渦，速度不變</translation>
    </message>
    <message>
        <source>Solar wind</source>
        <translation>太陽風</translation>
    </message>
    <message>
        <source>The wind blows towards the flames. Lean into it</source>
        <translation>風吹向火焰，頂著風飛</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>彈珠台</translation>
    </message>
    <message>
        <source>Pulsars push you away, and every shot rebounds</source>
        <translation>脈衝星會推開你，子彈都會反彈</translation>
    </message>
    <message>
        <source>Catch the moving gates</source>
        <translation>追上移動的星門</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <translation>爐心熔毀</translation>
    </message>
    <message>
        <source>Raid the reactor. The edges change at every step</source>
        <translation>突襲反應爐，每一步邊界都會變</translation>
    </message>
    <message>
        <source>Steal the core and escape</source>
        <translation>奪走核心並逃離</translation>
    </message>
    <message>
        <source>Event horizon</source>
        <translation>事件視界</translation>
    </message>
    <message>
        <source>Gather the crystals, and fly the laps</source>
        <translation>收集水晶並完成繞行</translation>
    </message>
    <message>
        <source>Comet storm</source>
        <translation>彗星風暴</translation>
    </message>
    <message>
        <source>Red lines show where the comets will pass</source>
        <translation>紅線是彗星即將經過的路線</translation>
    </message>
    <message>
        <source>Outlast the storm</source>
        <translation>撐過風暴</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>雙星</translation>
    </message>
    <message>
        <source>Tow the cargo between two circling stars</source>
        <translation>拖著貨物穿過旋轉的雙星</translation>
    </message>
    <message>
        <source>The fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Use the moons as cover from the guns</source>
        <translation>用衛星擋住砲火</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>最後衝刺</translation>
    </message>
    <message>
        <source>No gun, and a swarm behind you. Lure it into the holes</source>
        <translation>沒有武器，把身後的追兵引進黑洞</translation>
    </message>
    <message>
        <source>The Devourer</source>
        <translation>吞噬者</translation>
    </message>
    <message>
        <source>Circle it at speed: only hot shots hurt it</source>
        <translation>繞著牠高速飛行，只有熾熱彈有效</translation>
    </message>
    <message>
        <source>Destroy the Devourer</source>
        <translation>摧毀吞噬者</translation>
    </message>
    <message>
        <source>The Devourer folds in on itself, and the stars come out. You cut the engine, and coast home.</source>
        <translation>吞噬者塌縮消失，群星重現。你關掉引擎，一路滑行回家。</translation>
    </message>
    <message>
        <source>The Belt</source>
        <translation>小行星帶</translation>
    </message>
    <message>
        <source>Amber Moons</source>
        <translation>琥珀群月</translation>
    </message>
    <message>
        <source>The Scrapyard</source>
        <translation>廢船場</translation>
    </message>
    <message>
        <source>The Rift</source>
        <translation>裂隙</translation>
    </message>
    <message>
        <source>The Maw</source>
        <translation>深淵</translation>
    </message>
    <message>
        <source>Pillars stop their shots, and yours</source>
        <translation>柱子擋得住敵彈，也擋得住你的子彈</translation>
    </message>
    <message>
        <source>Collect every core</source>
        <translation>收集所有能量核</translation>
    </message>
    <message>
        <source>Each splits into three: pick up the Fan</source>
        <translation>每個都會一分為三，去撿散射砲</translation>
    </message>
    <message>
        <source>Destroy enough enemies</source>
        <translation>消滅足夠多的敵人</translation>
    </message>
    <message>
        <source>Hold your fire</source>
        <translation>停火</translation>
    </message>
    <message>
        <source>No gun: lead them to a gate and fly through it</source>
        <translation>沒有武器：把敵人引到光門旁，再穿過去</translation>
    </message>
    <message>
        <source>Its armour turns: follow the gap</source>
        <translation>它的裝甲在轉，跟緊缺口</translation>
    </message>
    <message>
        <source>Destroy the boss</source>
        <translation>擊敗首領</translation>
    </message>
    <message>
        <source>They dodge bullets, but not Seekers</source>
        <translation>它們躲得開子彈，躲不開追蹤彈</translation>
    </message>
    <message>
        <source>Get round the shields, or Lance through them</source>
        <translation>繞到盾後，或用光矛刺穿</translation>
    </message>
    <message>
        <source>Nests breed until you burn them out</source>
        <translation>不燒掉蟲巢，它就一直繁殖</translation>
    </message>
    <message>
        <source>Survive until time is up</source>
        <translation>撐到時間結束</translation>
    </message>
    <message>
        <source>Honey thieves</source>
        <translation>偷蜜賊</translation>
    </message>
    <message>
        <source>Get to the gems before the thieves do</source>
        <translation>趕在小偷之前拿到寶石</translation>
    </message>
    <message>
        <source>Reach the target score in time</source>
        <translation>限時達到目標分數</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>最後的燈</translation>
    </message>
    <message>
        <source>Raiders ignore you and make for the beacon</source>
        <translation>掠奪者不理你，直奔信標</translation>
    </message>
    <message>
        <source>Keep the beacon alive</source>
        <translation>守住信標</translation>
    </message>
    <message>
        <source>Its pods feed its shield</source>
        <translation>衛星艙為它的護盾供能</translation>
    </message>
    <message>
        <source>Pistons</source>
        <translation>活塞</translation>
    </message>
    <message>
        <source>The walls move, and rockets sweep the lanes</source>
        <translation>牆在移動，火箭掃過通道</translation>
    </message>
    <message>
        <source>Tripwire</source>
        <translation>絆線</translation>
    </message>
    <message>
        <source>Cross each laser while it is dark</source>
        <translation>趁雷射熄滅時穿過去</translation>
    </message>
    <message>
        <source>Reach every core in time</source>
        <translation>限時拿到所有能量核</translation>
    </message>
    <message>
        <source>Assembly line</source>
        <translation>生產線</translation>
    </message>
    <message>
        <source>Shoot mines as the belts carry them past enemies</source>
        <translation>等輸送帶把地雷送到敵人身邊再開火</translation>
    </message>
    <message>
        <source>Snake pit</source>
        <translation>蛇坑</translation>
    </message>
    <message>
        <source>Only the head can be hurt</source>
        <translation>只有蛇頭打得動</translation>
    </message>
    <message>
        <source>Sluices</source>
        <translation>閘門</translation>
    </message>
    <message>
        <source>Doors take turns, and snipers wait behind them</source>
        <translation>閘門輪流開合，狙擊手守在門後</translation>
    </message>
    <message>
        <source>The Wyrm</source>
        <translation>熔岩巨龍</translation>
    </message>
    <message>
        <source>Only the tip of its tail is soft</source>
        <translation>只有尾尖是軟的</translation>
    </message>
    <message>
        <source>Undertow</source>
        <translation>暗流</translation>
    </message>
    <message>
        <source>The well bends your shots and swallows what follows you</source>
        <translation>引力井會扭曲彈道，也會吞掉追兵</translation>
    </message>
    <message>
        <source>Safe harbour</source>
        <translation>避風港</translation>
    </message>
    <message>
        <source>Fire only from a zone, and leave before it fades</source>
        <translation>只能在光圈裡開火，趁它消失前離開</translation>
    </message>
    <message>
        <source>Ghost ring</source>
        <translation>幽靈環</translation>
    </message>
    <message>
        <source>Cutters head you off, so turn back</source>
        <translation>攔截者會抄近路，及時掉頭</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>彈弓</translation>
    </message>
    <message>
        <source>Skim the wells to beat the clock</source>
        <translation>擦著引力井飛，搶回時間</translation>
    </message>
    <message>
        <source>The raft</source>
        <translation>木筏</translation>
    </message>
    <message>
        <source>The floor drifts, and mortars lead their target</source>
        <translation>地板在漂移，迫擊砲會預判走位</translation>
    </message>
    <message>
        <source>It is open only while it pulls you in</source>
        <translation>它只在吸你過去時才張開</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>燈塔</translation>
    </message>
    <message>
        <source>Keep ahead of the beam while you gather</source>
        <translation>一邊收集，一邊躲開旋轉的光束</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>No gun, and the sails sweep everything along</source>
        <translation>沒有武器，風車葉片推著一切轉</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>圍城</translation>
    </message>
    <message>
        <source>Snipers pin you down while raiders close in</source>
        <translation>狙擊手壓制你，掠奪者步步逼近</translation>
    </message>
    <message>
        <source>Eye of the storm</source>
        <translation>暴風眼</translation>
    </message>
    <message>
        <source>Currents carry you out of the zones, and shells fall in them</source>
        <translation>水流把你推出光圈，砲彈卻落進來</translation>
    </message>
    <message>
        <source>The gauntlet</source>
        <translation>夾道</translation>
    </message>
    <message>
        <source>Run the whole road, there and back</source>
        <translation>跑完全程，再跑回來</translation>
    </message>
    <message>
        <source>The Sovereign</source>
        <translation>君主</translation>
    </message>
    <message>
        <source>The Sovereign shatters, and light runs back along every line of the grid. Somewhere past its edge, the waves never stop.</source>
        <translation>君主碎裂，光芒重新流遍網格的每一條線。而在邊界之外，敵潮永不停歇。</translation>
    </message>
    <message>
        <source>The Foundry</source>
        <translation>熔爐</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>深淵</translation>
    </message>
    <message>
        <source>The Prism</source>
        <translation>稜鏡</translation>
    </message>
    <message>
        <source>Crack the armour, and gather the crystals</source>
        <translation>擊碎裝甲，收集水晶</translation>
    </message>
    <message>
        <source>Fly the laps, then clear the ring</source>
        <translation>繞行星飛行，再清除星環</translation>
    </message>
    <message>
        <source>Outlast the star</source>
        <translation>撐過恆星爆發</translation>
    </message>
    <message>
        <source>Blast a way for the cargo</source>
        <translation>為貨箱炸出一條路</translation>
    </message>
    <message>
        <source>Only speed keeps you out of the hole</source>
        <translation>只有保持速度，才不會墜入黑洞</translation>
    </message>
    <message>
        <source>Each of its three forms remakes the field</source>
        <translation>三種形態，每一種都會改變戰場</translation>
    </message>
    <message>
        <source>Shoot the crystals out of the rocks, then fetch them</source>
        <translation>擊碎藏有水晶的隕石，再飛去撿</translation>
    </message>
    <message>
        <source>Supper time</source>
        <translation>開飯啦</translation>
    </message>
    <message>
        <source>Eat the lights, and keep your head off other snakes</source>
        <translation>吃掉光點，別一頭撞上別的蛇</translation>
    </message>
    <message>
        <source>Sleepyheads</source>
        <translation>瞌睡蟲</translation>
    </message>
    <message>
        <source>Only you can stop a marked snake: turn across its nose</source>
        <translation>只有你能攔住目標：轉身攔在牠面前</translation>
    </message>
    <message>
        <source>Lamplighter</source>
        <translation>點燈人</translation>
    </message>
    <message>
        <source>Go right round a lantern to light it, and mind the rocks</source>
        <translation>繞燈籠一整圈就能點亮，小心石頭</translation>
    </message>
    <message>
        <source>Light five lanterns</source>
        <translation>點亮五盞燈籠</translation>
    </message>
    <message>
        <source>The picnic</source>
        <translation>野餐會</translation>
    </message>
    <message>
        <source>Every snake comes to a feast: be there first</source>
        <translation>盛宴會引來群蛇，搶先趕到</translation>
    </message>
    <message>
        <source>Be the longest when time is up</source>
        <translation>時間結束時成為最長的蛇</translation>
    </message>
    <message>
        <source>Old Mossback</source>
        <translation>青苔老蟒</translation>
    </message>
    <message>
        <source>He cannot turn once he lunges, so swerve</source>
        <translation>牠猛衝時不能轉彎，快閃開</translation>
    </message>
    <message>
        <source>Outlast the giant</source>
        <translation>撐到巨蛇累倒</translation>
    </message>
    <message>
        <source>Slipstream</source>
        <translation>順流而下</translation>
    </message>
    <message>
        <source>Ride the currents that go your way, and skirt the rest</source>
        <translation>借助順流，繞開逆流</translation>
    </message>
    <message>
        <source>Pass ten gates in time</source>
        <translation>限時穿過十道門</translation>
    </message>
    <message>
        <source>Pearl diver</source>
        <translation>採珠人</translation>
    </message>
    <message>
        <source>Each pearl lies in a whirlpool, between urchins</source>
        <translation>珍珠藏在漩渦裡，四周都是海膽</translation>
    </message>
    <message>
        <source>Take four pearls</source>
        <translation>取得四顆珍珠</translation>
    </message>
    <message>
        <source>Jelly thieves</source>
        <translation>水母群裡的小偷</translation>
    </message>
    <message>
        <source>Jellyfish spare the thieves, and a ghost</source>
        <translation>水母不螫小偷，也不螫幽靈</translation>
    </message>
    <message>
        <source>Cut off four thieves</source>
        <translation>擊殺四個小偷</translation>
    </message>
    <message>
        <source>Two shoals</source>
        <translation>紅藍大戰</translation>
    </message>
    <message>
        <source>Swim through your own side, and wall in the other</source>
        <translation>穿過隊友，圍堵對手</translation>
    </message>
    <message>
        <source>Have the longer team when time is up</source>
        <translation>時間結束時隊伍總長領先</translation>
    </message>
    <message>
        <source>The Moray</source>
        <translation>巨海鱔</translation>
    </message>
    <message>
        <source>Take a fang, and bite behind the jaws</source>
        <translation>拿到尖牙，避開大嘴咬牠身體</translation>
    </message>
    <message>
        <source>Bite the giant four times</source>
        <translation>咬中巨蛇四次</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>火中奪旗</translation>
    </message>
    <message>
        <source>Hold each flag while the vents take turns</source>
        <translation>火山口輪流噴發，守住每面旗</translation>
    </message>
    <message>
        <source>Hold three flags</source>
        <translation>佔領三面旗</translation>
    </message>
    <message>
        <source>Lava flow</source>
        <translation>熔岩奔流</translation>
    </message>
    <message>
        <source>The safe ground is on the move: stay on it</source>
        <translation>安全區在移動，緊緊跟上</translation>
    </message>
    <message>
        <source>Escape the lava</source>
        <translation>逃出熔岩</translation>
    </message>
    <message>
        <source>Nest raid</source>
        <translation>偷蛋行動</translation>
    </message>
    <message>
        <source>Slip in behind a guard&apos;s tail, and out again</source>
        <translation>跟著守衛的尾巴溜進去，再溜出來</translation>
    </message>
    <message>
        <source>Steal four eggs</source>
        <translation>偷走四顆蛋</translation>
    </message>
    <message>
        <source>Last one coiled</source>
        <translation>一蛇獨存</translation>
    </message>
    <message>
        <source>The wall closes in, and nobody comes back</source>
        <translation>圍牆不斷收縮，誰也不能復活</translation>
    </message>
    <message>
        <source>Be the last snake left</source>
        <translation>活到最後</translation>
    </message>
    <message>
        <source>Cinderwyrm</source>
        <translation>燼火龍蛇</translation>
    </message>
    <message>
        <source>Bring down Cinderwyrm</source>
        <translation>打倒燼火龍蛇</translation>
    </message>
    <message>
        <source>Cinderwyrm bursts into a thousand sweets, and the mountain cools. Every snake is invited to the feast. You eat first.</source>
        <translation>燼火龍蛇炸成漫天糖果，火山漸漸冷卻。所有的蛇都來赴宴，第一口歸你。</translation>
    </message>
    <message>
        <source>Lantern Garden</source>
        <translation>燈籠花園</translation>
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
        <translation>進食、加速，再擊殺一條蛇</translation>
    </message>
    <message>
        <source>Cut off three marked snakes</source>
        <translation>擊殺三條標記的蛇</translation>
    </message>
    <message>
        <source>Outrun it, quench it in the geysers, then cut it off</source>
        <translation>甩開牠，用噴泉澆熄牠，再將牠擊殺</translation>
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
        <translation>星級目標：%1</translation>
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
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金幣</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Hearts %1</source>
        <translation>生命 %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>連吃 %1</translation>
    </message>
    <message>
        <source>Time left for the streak</source>
        <translation>連吃剩餘時間</translation>
    </message>
    <message>
        <source>Rival %1 of %2</source>
        <translation>對手 %1/%2</translation>
    </message>
    <message>
        <source>Goal %1 of %2</source>
        <translation>目標 %1/%2</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>連擊 ×%1</translation>
    </message>
</context>
<context>
    <name>StickAndButton</name>
    <message>
        <source>Steer</source>
        <translation>轉向</translation>
    </message>
</context>
<context>
    <name>StickBench</name>
    <message>
        <source>The stick drives the square</source>
        <translation>用搖桿移動方塊</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>無作用區</translation>
    </message>
    <message>
        <source>Floats to my thumb</source>
        <translation>跟隨拇指浮動</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>轉向</translation>
    </message>
</context>
<context>
    <name>Surge</name>
    <message>
        <source>Avalanche in %1 s</source>
        <translation>雪崩還有 %1 秒</translation>
    </message>
    <message>
        <source>Wave in %1 s</source>
        <translation>大浪還有 %1 秒</translation>
    </message>
</context>
<context>
    <name>Suspensions</name>
    <message>
        <source>The paused round in it is lost.</source>
        <translation>其中暫停的那一局已遺失。</translation>
    </message>
</context>
<context>
    <name>SwipeBench</name>
    <message>
        <source>Swipe anywhere. The ring is how far you must go</source>
        <translation>隨處滑動，圓環是所需的距離</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>四個方向</translation>
    </message>
    <message>
        <source>Eight ways</source>
        <translation>八個方向</translation>
    </message>
    <message>
        <source>Swipe length</source>
        <translation>滑動距離</translation>
    </message>
</context>
<context>
    <name>SymbolBench</name>
    <message>
        <source>no symbol</source>
        <translation>不是符號</translation>
    </message>
    <message>
        <source>level line</source>
        <translation>橫線</translation>
    </message>
    <message>
        <source>upright line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圓圈</translation>
    </message>
    <message>
        <source>my symbol %1</source>
        <translation>我的符號 %1</translation>
    </message>
    <message>
        <source>Draw a line, V, ^, Z, C, a circle, or your own</source>
        <translation>畫一條線、V、^、Z、C、圓圈或自己的符號</translation>
    </message>
    <message>
        <source>Direction code %1</source>
        <translation>方向碼 %1</translation>
    </message>
    <message>
        <source>Template matcher, by distance</source>
        <translation>範本比對（依距離）</translation>
    </message>
    <message>
        <source>Teach this stroke</source>
        <translation>記住這個符號</translation>
    </message>
    <message>
        <source>Delete my symbol %1</source>
        <translation>刪除我的符號 %1</translation>
    </message>
</context>
<context>
    <name>TalePanel</name>
    <message>
        <source>The story goes on</source>
        <translation>故事繼續</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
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
        <translation>新紀錄！</translation>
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
        <translation>移動</translation>
    </message>
    <message>
        <source>released outside</source>
        <translation>在區域外放開</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>點按</translation>
    </message>
    <message>
        <source>end</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Put down as many fingers as you like</source>
        <translation>想放幾根手指就放幾根</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>begin</source>
        <translation>開始</translation>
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
區域 %2, %3
視窗 %4, %5</translation>
    </message>
    <message>
        <source>Slide off to cancel</source>
        <translation>滑開即可取消</translation>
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
        <translation>快速連吃，最高五倍得分。</translation>
    </message>
    <message>
        <source>Every other apple is locked. Fetch its key first.</source>
        <translation>每隔一顆蘋果就上鎖，先去拿鑰匙。</translation>
    </message>
    <message>
        <source>A toadstool costs 5 points and three cells of tail.</source>
        <translation>毒蘑菇扣 5 分，尾巴短三格。</translation>
    </message>
    <message>
        <source>Mice are worth double, and run until they tire.</source>
        <translation>田鼠雙倍得分，跑累了才會停。</translation>
    </message>
    <message>
        <source>Push a crate onto a mark for triple points.</source>
        <translation>把木箱推到標記上，三倍得分。</translation>
    </message>
    <message>
        <source>Cracked floor falls in behind your tail.</source>
        <translation>尾巴一離開，裂地就會塌陷。</translation>
    </message>
    <message>
        <source>Saws hurt your head, but bounce off your body.</source>
        <translation>圓鋸只傷頭，碰到身體會彈開。</translation>
    </message>
    <message>
        <source>Your light fades until you eat.</source>
        <translation>不吃東西，光就越來越暗。</translation>
    </message>
    <message>
        <source>It races you to the apple. Trap it for 10 points.</source>
        <translation>牠會搶蘋果。困住牠得 10 分。</translation>
    </message>
    <message>
        <source>A twin mirrors every move. Keep both alive.</source>
        <translation>分身與你對稱而動，兩條都要活著。</translation>
    </message>
    <message>
        <source>Twists and look</source>
        <translation>玩法與畫面</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>畫面</translation>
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
        <translation>玩法隨意搭配，每種組合單獨排名。</translation>
    </message>
    <message>
        <source>Twists are for free play: Walls, Wrap and Maze.</source>
        <translation>玩法用於自由模式：圍牆、穿越和迷宮。</translation>
    </message>
    <message>
        <source>Mix twists in Walls</source>
        <translation>到圍牆模式搭配玩法</translation>
    </message>
</context>
<context>
    <name>Wardrobe</name>
    <message>
        <source>Skin</source>
        <translation>造型</translation>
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
        <translation>蘭花</translation>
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
        <translation>麵條,麻花,麻糬,泡菜,鬆餅,油條,餃子,貝果,太妃糖,鍋巴,餅乾,烏龍麵,芥末,瑪芬,豆腐,花生,果凍,胡椒,芒果,可可,生薑,潤餅,壽司,布丁,奇異果,橄欖,蘿蔔,鳳梨酥,拉麵,芝麻,荔枝,爆米花,餛飩,松露,牛軋糖,燒餅,冰沙,湯圓,辣椒,甜甜圈,木瓜,核桃,蛋餅,檸檬,包子,無花果,豆芽,馬卡龍,椰子,話梅</translation>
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
        <translation>巨海鱔</translation>
    </message>
    <message>
        <source>Cinderwyrm</source>
        <translation>燼火龍蛇</translation>
    </message>
    <message>
        <source>Sourpuss,Jawbreaker,Horseradish,Durian,Liquorice,Blue Cheese,Habanero,Ghost Pepper</source>
        <extracomment>Names for villains: any eight fierce foods, with commas between.</extracomment>
        <translation>老陳醋,鐵蠶豆,芥末王,榴槤怪,苦瓜精,臭豆腐,朝天椒,魔鬼椒</translation>
    </message>
</context>
<context>
    <name>WareRow</name>
    <message>
        <source>Extra life</source>
        <translation>額外生命</translation>
    </message>
    <message>
        <source>Extra bomb</source>
        <translation>額外炸彈</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>花 %2 金幣購買%1</translation>
    </message>
    <message>
        <source>Faster fire</source>
        <translation>射速提升</translation>
    </message>
    <message>
        <source>Spread shots</source>
        <translation>散射彈</translation>
    </message>
    <message>
        <source>Piercing shots</source>
        <translation>穿透彈</translation>
    </message>
    <message>
        <source>Faster ship</source>
        <translation>飛船加速</translation>
    </message>
    <message>
        <source>Gem magnet</source>
        <translation>寶石磁鐵</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>利箭</translation>
    </message>
    <message>
        <source>Three guns, and no weakness</source>
        <translation>三管火力，沒有弱點</translation>
    </message>
    <message>
        <source>Needle</source>
        <translation>飛針</translation>
    </message>
    <message>
        <source>Fast, with one heavy piercing shot</source>
        <translation>速度快，單發重型穿透彈</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>鐵砧</translation>
    </message>
    <message>
        <source>Slow, with a shotgun and a spare life</source>
        <translation>速度慢，有霰彈和額外一條命</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>飛蛾</translation>
    </message>
    <message>
        <source>Fires both ways, and draws gems in</source>
        <translation>前後開火，遠距離吸取寶石</translation>
    </message>
    <message>
        <source>No drone</source>
        <translation>不帶僚機</translation>
    </message>
    <message>
        <source>Fly alone</source>
        <translation>獨自出擊</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>收集者</translation>
    </message>
    <message>
        <source>Fetches gems and coins</source>
        <translation>替你撿寶石和金幣</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>砲手</translation>
    </message>
    <message>
        <source>Fires at the nearest enemy</source>
        <translation>攻擊最近的敵人</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>護衛</translation>
    </message>
    <message>
        <source>Circles you, and rams what comes near</source>
        <translation>繞著你轉，撞毀靠近的敵人</translation>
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
        <translation>側翼子彈 +2</translation>
    </message>
    <message>
        <source>+1 enemy pierced</source>
        <translation>穿透敵人 +1</translation>
    </message>
    <message>
        <source>+5% speed</source>
        <translation>速度 +5%</translation>
    </message>
    <message>
        <source>+1 ship a round</source>
        <translation>每局戰機 +1</translation>
    </message>
    <message>
        <source>+1 bomb a round</source>
        <translation>每局炸彈 +1</translation>
    </message>
    <message>
        <source>+23% reach</source>
        <translation>吸取範圍 +23%</translation>
    </message>
</context>
<context>
    <name>Wizard</name>
    <message>
        <source>Dazed</source>
        <translation>暈眩</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Snakes left: %1</source>
        <translation>剩餘 %1 條蛇</translation>
    </message>
    <message>
        <source>Eat and grow</source>
        <translation>吃光點長大</translation>
    </message>
    <message>
        <source>Cut off the marked</source>
        <translation>擊殺標記目標</translation>
    </message>
    <message>
        <source>Take a fang, bite</source>
        <translation>拿尖牙咬牠</translation>
    </message>
    <message>
        <source>Pass the gates</source>
        <translation>穿過光門</translation>
    </message>
    <message>
        <source>Take the treasure</source>
        <translation>奪取寶物</translation>
    </message>
    <message>
        <source>Circle the lanterns</source>
        <translation>繞燈籠一圈</translation>
    </message>
    <message>
        <source>Stay by the flag</source>
        <translation>守在旗邊</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>活下去</translation>
    </message>
    <message>
        <source>Be the longest</source>
        <translation>成為最長的蛇</translation>
    </message>
    <message>
        <source>Magnet: food comes to you</source>
        <translation>磁鐵：吸來食物</translation>
    </message>
    <message>
        <source>Turbo: boost for free</source>
        <translation>疾速：加速不消耗</translation>
    </message>
    <message>
        <source>Ghost: pass through</source>
        <translation>幽靈：暢行無阻</translation>
    </message>
    <message>
        <source>Fang: bite a body</source>
        <translation>尖牙：咬別的蛇一口</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>藍隊</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>紅隊</translation>
    </message>
    <message>
        <source>You ran into %1</source>
        <translation>你撞上了%1</translation>
    </message>
    <message>
        <source>You hit the wall</source>
        <translation>你撞牆了</translation>
    </message>
    <message>
        <source>You hit a rock</source>
        <translation>你撞上了障礙</translation>
    </message>
    <message>
        <source>A jellyfish stung you</source>
        <translation>你被水母螫了</translation>
    </message>
    <message>
        <source>A vent burned you</source>
        <translation>你被火山口燒到了</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3</source>
        <translation>%1以 %2 比 %3 獲勝</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1以 %2 獲勝</translation>
    </message>
    <message>
        <source>Still in: %1</source>
        <translation>存活：%1</translation>
    </message>
    <message>
        <source>Cut off %1: +%2</source>
        <translation>擊殺%1：+%2</translation>
    </message>
    <message>
        <source>%1 behind the longest</source>
        <translation>落後第一名 %1</translation>
    </message>
    <message>
        <source>Stay the longest</source>
        <translation>保持第一</translation>
    </message>
    <message>
        <source>Bait it into the geyser</source>
        <translation>引牠衝進噴泉</translation>
    </message>
    <message>
        <source>Hold Boost to sprint</source>
        <translation>按住加速衝刺</translation>
    </message>
    <message>
        <source>Only your body stops it: boost past, then turn across its nose</source>
        <translation>只有你能攔住牠：加速超過牠，再轉身</translation>
    </message>
    <message>
        <source>Keep the water between you until it lunges</source>
        <translation>隔著噴泉，等牠猛撲</translation>
    </message>
    <message>
        <source>It costs a little length</source>
        <translation>會消耗少許長度</translation>
    </message>
    <message>
        <source>Turn away from the red lane, or boost across it first</source>
        <translation>避開紅色路線，或加速搶先穿過</translation>
    </message>
    <message>
        <source>It bites, and lunges down the red lane</source>
        <translation>牠會咬人，還會沿紅色路線猛撲</translation>
    </message>
    <message>
        <source>Crown bounty +%1</source>
        <translation>皇冠懸賞 +%1</translation>
    </message>
    <message>
        <source>You circled too long</source>
        <translation>你繞圈太久了</translation>
    </message>
    <message>
        <source>%1 ran into %2</source>
        <translation>%1撞上了%2</translation>
    </message>
    <message>
        <source>%1 hit the wall</source>
        <translation>%1撞牆了</translation>
    </message>
    <message>
        <source>%1 circled too long</source>
        <translation>%1繞圈太久了</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>1 life left</source>
        <translation>剩 1 條命</translation>
    </message>
    <message>
        <source>%1 lives left</source>
        <translation>剩 %1 條命</translation>
    </message>
    <message>
        <source>Take the lead</source>
        <translation>搶下第一</translation>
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
        <translation>未解鎖</translation>
    </message>
</context>
</TS>
