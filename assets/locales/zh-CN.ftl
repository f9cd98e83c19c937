title = 扫雷
title-practice = 扫雷（练习）
title-no-guess = 扫雷（无猜）
title-fair = 扫雷（公平）
title-strict = 扫雷（严格）
title-daily = 扫雷（每日一局）
title-replay = 扫雷（录像）
title-analysis = 扫雷（局面分析）
title-training = 扫雷（训练）
title-campaign = 扫雷（闯关）
title-room = 扫雷（和朋友一起）
title-not-saving = 扫雷（未保存）
seconds = { $seconds } 秒
milliseconds = { $time } 毫秒
pixels = { $length } 像素
verbatim = { $text }
decimal = { $whole }.{ $decimals }
date = { $year }-{ $month }-{ $day }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {""}
two-sentences = { $first }{ $second }
two-facts = { $first } · { $second }
between-items = ，

## Menus

menu-game = 游戏
menu-options = 选项
menu-coach = 教练
menu-help = 帮助
switch-open = 翻开
switch-flag = 插旗
item-new = 开局(&N)
item-beginner = 初级(&B)
item-intermediate = 中级(&I)
item-expert = 高级(&E)
item-choose-game = 选择游戏(&C)...
item-today = 今天(&D)...
item-friends = 和朋友一起玩(&W)...
item-share = 分享(&S)
item-files = 文件(&F)
item-open = 打开录像、雷区或截图(&O)...
item-import = 导入录像(&I)...
item-save-game = 保存本局(&S)...
item-export-history = 导出历史为 CSV(&C)...
item-back-up = 备份全部数据(&B)...
item-restore = 恢复备份(&R)...
item-history = 历史与纪录(&H)...
web-item-home-screen = 在本设备上保留记录(&K)...
item-unfinished = 未下完的对局(&U)...
item-watch-this-game = 复盘本局(&V)
item-copy-link = 复制雷区链接(&L)
item-copy-code = 复制雷区代码(&C)
item-copy-pttacg = 复制为 PTTACG 链接(&G)
item-challenge = 挑战好友(&H)
item-copy-position = 复制当前局面文本(&T)
item-paste = 粘贴雷区或截图(&P)
item-hint = 提示(&H)
item-odds = 显示雷的概率(&O)
item-ask-cell = 询问一个格子(&C)
item-draft = 草稿(&D)
item-autoplay = 观看自动求解(&W)
item-explaining = 逐步讲解(&E)
item-slow = 慢速(&S)
item-fast = 快速(&F)
item-fastest = 最快(&A)
item-stop = 停止(&T)
item-undo = 撤销(&U)
item-retry = 重玩本局(&R)
item-unlock-aids = 解锁辅助功能(&K)
item-learn = 课程与习题(&L)...
item-analysis = 局面分析(&A)
item-analyse-this = 当前局面(&T)
item-analyse-empty = 空白局面(&E)
item-analyse-last = 上次分析的局面(&L)
item-analyse-pasted = 粘贴局面或截图(&P)
item-analyse-file = 打开 .mine 文件(&O)...
item-analyse-total = 雷数与边缘(&M)...
item-read-picture = 识别截图(&S)...
item-pause = 暂停(&P)
item-best-times = 最佳成绩(&T)...
item-statistics = 本局统计(&A)...
item-exit = 退出(&X)
item-settings = 设置(&S)...
item-flag-mode = 对调翻开与插旗(&W)
item-keys = 按键(&K)...
item-zoom-in = 放大(&I)
item-zoom-out = 缩小(&O)
item-fit = 显示整个雷区(&F)
item-full-screen = 全屏(&U)
item-region-chord = 旗已插够的数字都翻开周围(&O)
item-region-flag = 为各数字确定的雷插旗(&F)
item-region-clear = 清除标记(&M)
item-how-to-play = 玩法说明(&H)
item-about = 关于扫雷(&A)

## Cards

status-not-saving = 未保存
pause-title = 已暂停
pause-click-or-press = 点击雷区或按 { $key } 继续。
pause-tap = 轻点雷区即可继续。
button-resume = 继续
result-won = 胜利
result-record = 新纪录
result-lost = 踩到雷了
result-faster = 快了 { $time }
result-slower = +{ $time }
result-tie = 持平
result-cleared = 已完成 { $percent }%
result-saved = 已保存
result-best = 最佳 { $time }
result-streak = { $wins } 连胜
result-practice = 练习局，不计纪录
result-paused = 本局曾暂停，因此不能刷新纪录。
result-streak-ended = { $wins } 连胜到此结束。
result-counting-guesses = 正在统计猜测……
result-no-guesses = 本局没有猜测。
result-lost-without-guess = 这一步之前没有猜过。
result-guesses = 本局猜了 { $guesses } 次，全部猜中的概率为 { $chance }。
result-guesses-ruled = 本局猜了 { $guesses } 次。若在经典模式下，全部猜中的概率为 { $chance }。
result-slim-chance = 不到 0.1%
result-unjudged = 局面过于复杂，有 { $moves } 步无法判定。
result-strict = 在严格模式下，多余的猜测必定踩雷。
result-difficulty = 难度：{ $grade }{ $steps ->
    [0] 。
   *[other] ，有 { $steps } 个需要两个以上数字的难点。
}
result-best-speed = 速度新纪录：{ $figure } 3BV/s。
result-best-efficiency = 效率新纪录：IOE { $figure }。
result-best-no-flags = 盲扫（不插旗）时间新纪录。
result-best-for-bbbv = 3BV 为 { $bbbv } 的雷区的时间新纪录。
button-challenge = 挑战好友
challenge-title = 挑战
challenge-friend = 好友
challenge-start = { $name } 用 { $time } 完成了这个雷区。
challenge-how = 从打勾的方格开始，与对方的进度条比赛。
challenge-won = 你更快
challenge-tied = 不分胜负
challenge-lost = 好友更快
challenge-helped = 借助帮助完成
challenge-invitation = 复制整条消息，打开扫雷，选择“游戏 > 分享 > 粘贴”。你能比我更快吗
challenge-link-copied = 链接已复制。发给好友，对方即可在这个雷区与你比赛。
challenge-code-copied = 代码已复制。发给好友，对方粘贴到游戏中即可与你比赛。
live-title = 本局
pace-you = 你
pace-best = 最佳成绩
pace-to-beat = 目标：{ $time }
pace-level = 持平
pace-ahead = 领先 { $time }
pace-behind = 落后 { $time }
button-new-game = 新的一局
button-review = 复盘
button-details = 详情
button-all-figures = 全部数据
button-practise-mistake = 练习这个错误
daily-title = 每日一局
daily-first-try = { $date }（UTC）所有人都玩这个雷区，只有第一次尝试计时。
daily-again = 你已经试过 { $date } 的雷区，所以这是练习。扫清它仍然能保持连续天数。
daily-past = 这是 { $date } 的雷区。这是补玩，不计入连续天数。
daily-cleared = 每日一局已扫清
daily-late = 补玩
daily-was-late = 这是补玩
daily-practice = 练习
daily-streak = 连续 { $days } 天
daily-share-title = 扫雷：{ $date } 的每日一局
button-copy-result = 复制成绩
toast-result-copied = 成绩已复制，不会泄露雷区。
known-title = 已知雷区
known-start = 这个雷区来自分享或之前的对局。请和那一局一样，从打勾的方格开始。
known-no-start = 雷已布好，第一次点击也可能踩雷。
known-mines-may-move = 地雷已经布好，但在此模式下会因猜测而移动。
known-practice = 本局为练习，不计纪录。
ask-practice-title = 继续但不计纪录？
ask-practice = 使用提示、概率、撤销等帮助后，本局不计纪录。下一局照常计入。此提示只出现一次。
ask-analyse-in-game = 现在分析局面算作使用辅助，正在进行的这一局将不计纪录。
ask-try-title = 用掉今天的机会？
ask-spend-try = 每日一局只计第一次成绩。继续会使本局成为练习，再玩这个雷区也不计成绩。
ask-end-try = 每日一局只计第一次成绩。开新局会结束本局，再玩这个雷区也不计成绩。
ask-give-up-title = 放弃当前对局？
ask-end-waiting = 你的对局还在等待，继续会结束该局。
ask-end-for-import = 改玩该雷区会结束当前对局。
ask-end-for-retry = 重玩这个雷区会结束当前对局。
ask-end-long = 这一局已经玩了很久，开新局会结束它。
button-give-up = 放弃

## Today

today-title = 今天
today-days = { $days } 天
today-in-a-row = 连续扫清。
today-best-run = 你最多连续 { $days } 天。
today-untried = 中级雷区，不需要猜。只有第一次尝试计时。
today-unfinished = 你的第一次尝试还没有结束。
today-tried = 第一次尝试已经结束，但今天扫清它仍然计入连续天数。
today-cleared = 你用 { $time }扫清了它。
today-next-in-minutes = 下一个雷区在 { $minutes } 分钟后。
today-next-in-hours = 下一个雷区在 { $hours } 小时后。
today-calendar = 日历
today-calendar-legend = 填色表示扫清，星星表示一次成功且没有求助，时钟表示补玩成功，圆点表示还没有扫清。
today-mistakes-due = { $due ->
    [0] 没有到期的
   *[other] { $due } 个已到期
}
today-mistakes-why = 本可避免的失败会变成题目再次出现。
today-played = 今天的对局
today-no-games = 还没有对局
today-practice = { $games } 局练习
today-wins = { $games } 局中赢了 { $wins } 局
today-best = { $level }最快：{ $time }
speed-figure = { $speed } 3BV/s
button-history = 历史
button-try-again = 再试一次
date-day = { $month } 月 { $day } 日
date-month = { $year } 年 { $month } 月
date-weekday = { $day ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
speech-previous-month = 上个月
speech-next-month = 下个月
speech-begun = 已开始
speech-cleared = 已扫清
speech-cleared-late = 补玩扫清
speech-starred = 已扫清并得到星星

server-ask-address = 它的地址，例如 https://club.example。留空则不使用服务器。
server-bad-address = 这不是服务器的地址。地址形如 https://club.example 或 http://192.168.1.5:8080。
server-nameless = 玩家 { $number }
server-unreachable = 服务器 { $host } 没有响应。
server-not-understood = { $host } 不是扫雷服务器。
refused-update-game = 游戏的版本比服务器 { $host } 旧。请更新游戏，或刷新页面。
refused-update-server = 服务器 { $host } 的版本比游戏旧。请让管理员更新它。
refused-too-much = 你的网络向服务器发出的请求太多了。请过一分钟再试。
refused-too-slow = 与服务器的连接太慢。
refused-server-full = 服务器已满。请稍后再试。
refused-storage = 服务器现在无法保存数据，可能是磁盘已满。
refused-name = 服务器不允许使用你的名字。你可以在设置里修改。
refused-unknown-player = 服务器已经没有你或这次挑战的记录。下次挑战会以新玩家的身份进行。
refused-no-room = 这个房间已经结束，或者房间号不对。
refused-room-full = 房间里没有空位了。
refused-removed = 房主已将你移出房间。
refused-seat-taken = 你已在另一个窗口或标签页进入了这个房间。每台设备只有一个座位。
refused-too-late = 房间的情况已经变了，现在不能这样做。
refused-board = 房间的雷区至少要有一颗雷，最多 { $cells } 格。
refused-no-board = 没有找到这种大小的无猜雷区。请换一个雷数。
refused-time = 你的时钟与服务器的时钟不一致。
refused-too-many-moves = 服务器上的一局最多只能有 { $moves } 步。
refused-second-try = 你当天已经提交过另一次挑战。
refused-not-found = 服务器上已经没有这项内容了。
refused-other = 服务器拒绝了游戏发送的内容。其中一方可能需要更新。

room-friends-title = 和朋友一起玩
room-no-server = 竞速和合作需要服务器。请粘贴朋友的邀请，或者运行随游戏提供的 minesweeper-server 并输入它的地址。
room-ask-invitation = 邀请链接、房间号或服务器地址
room-not-an-invitation = 这不是邀请。邀请是一个链接，或者形如 K7QD-2M 的房间号。
room-code-needs-server = 房间号不能说明房间在哪台服务器上。请索要完整的链接。
room-join-title = 加入这个房间？
room-join-host = 游戏将连接到 { $host }，它会收到你的名字和你的操作。
room-join-leaves = 你将离开现在所在的房间。
room-keep-server = 以后继续使用这台服务器
room-connecting = 正在连接 { $host }...
room-reconnecting = 正在重新连接...
room-moves-count = 请继续。连接恢复后会发送你的操作。
room-is-left = 你已不在房间里。
room-title = 房间
room-name = 房间 { $code }
room-invite-how = 把这个链接发给朋友。他们不需要账号，也不用安装任何东西。
room-only-local = 这个链接只能在这台电脑上使用。要邀请别人，请用这台电脑的网络地址连接服务器。
room-game = 玩法
room-board = 雷区
room-match = 比赛
room-first-to = 先赢 { $wins } 局
room-race-rules = 每个人的雷区都一样，而且无需猜测。最快的人赢得这一局，踩雷则出局。
room-together-rules = 大家一起扫同一个雷区，无需猜测。任何人踩雷，这一局就结束。
room-host-chooses = 玩法由房主选择。
room-players = 玩家
room-host = 房主
room-watches = 观战
room-away = 离线
room-is-ready = 已准备
room-wins = { $wins } 胜
room-needs-two = 至少要有两名玩家才能开始。
room-waits-for-ready = 所有人都准备好后开始。
room-ask-remove = 要把 { $name } 移出房间吗？对方将不能再进入。
room-ask-end-round = 要为所有人结束这一局吗？只有已经完成的玩家才能获胜。
room-ask-new-match = 这会开始新的比赛，所有人的胜局数都将归零。
room-came = { $name } 加入了。
room-went = { $name } 离开了。
room-you-host = 现在你是房主。
room-game-changed = 房主更改了玩法。
room-finished = { $name } 用 { $time } 完成了。
room-round = 第 { $number } 局
room-starts-in = { $seconds } 秒后开始...
room-out-at = 出局 { $share }
room-cells = { $cells } 格
room-place = 你是第 { $place } 名
room-you-are-out = 你已出局
room-idle-warning = 其他人在等你。请尽快走一步，否则将出局。
room-out-for-idling = 两分钟没有操作，已出局
room-you-finished = 你已完成
room-time-pending = 在服务器收到你的操作之前，计时不会停止。
room-servers-clock = 按服务器计时
room-cleared-together = 合作完成
room-hit-mine = { $name } 踩到了雷
room-round-ended = 房主结束了这一局
room-you-win-round = 你赢了这一局。
room-wins-round = { $name } 赢了这一局。
room-you-win-match = 你赢得了比赛！
room-wins-match = { $name } 赢得了比赛！
room-others-play = 其他人还在扫。选择一个雷区即可观战。
room-whose-board = 这是 { $name } 的雷区。
room-waits-for = 正在等待 { $names }。
room-ready-players = 已准备好下一局：{ $names }。
room-you-watch = 你正在观战这一局。
room-round-goes-on = 这一局正在进行。
room-still-in = 你还在这个房间里。下一局开始时会带你回去。
room-was-in = 游戏关闭时，你在 { $host } 的这个房间里。
ask-give-up-round = 你将退出这一局。
toast-invitation-copied = 邀请已复制。
button-paste-invitation = 粘贴
button-type-it = 输入...
button-join = 加入
button-join-other = 加入其他房间...
button-copy-invitation = 复制邀请
button-leave-room = 离开房间
button-back-to-room = 回到房间
button-room = 房间
button-ready = 准备
button-rematch = 再来一场
button-your-name = 你的名字...
button-only-watch = 只观战
button-start-now = 立即开始
button-end-round = 结束这一局
button-give-up-round = 放弃
button-remove = 移出
button-with-dialog = { $label }...

ranking-title = 每日排行榜
ranking-today = 今日排行榜
ranking-untried = 你只有一次上榜的机会，不能使用辅助，也不能暂停。按下开始就会计时。
ranking-running = 你的上榜挑战已经开始，正在计时。
ranking-asking = 正在从服务器获取雷区...
ranking-offline = 你可以改玩离线的每日一局。它会延续你的连续天数，但不计入排行榜。
ranking-empty = 还没有人完成这一天的雷区。
ranking-your-name = 你的名字是 { $name }。
ranking-try-first = 完成你自己的挑战后才能观看录像。
ranking-place-of = 你在 { $total } 人中排第 { $place }。
ranking-wins = { $wins } 人已完成
ranking-sending = 正在把你的成绩发送到 { $host }...
ranking-kept = 你的成绩已保存，一有机会就会发送。
ranking-counted = 你以 { $time } 进入了排行榜。
ranking-place = 你以 { $time } 排在今日第 { $place } 名。
ranking-try-over = 你的上榜机会已用完。可以在“今天”里观看其他人的录像。
ranking-not-counted = 你的成绩没有计入排行榜。
ranking-column-place = 名次
ranking-column-name = 名字
button-whole-ranking = 全部
button-play-offline = 离线玩
button-watch = 观看
speech-previous-day = 前一天
speech-next-day = 后一天

## The campaign

campaign-title = 闯关
campaign-stage = { $number }. { $chapter }
campaign-place = 第 { $number } 关，共 { $boards } 关
campaign-stars = { $stars } 颗星
campaign-standing = 共 { $boards } 关，你已通过 { $cleared } 关。
campaign-star-why = 没有失误也没有用提示，就能得到一颗星。
campaign-open-ahead = 接下来的三关总是开放的。
campaign-rules = 这里的雷区都不需要猜。如果你猜了，这一步会被收回。
campaign-slip = 这是一次失误
campaign-taken-back = 这一步已收回，请继续。
campaign-cleared = 第 { $number } 关已通过
campaign-star-earned = 没有失误，也没有用提示：得到一颗星。
campaign-with-hint = 你用了帮助。独立通过就能得到一颗星。
campaign-with-slips = 你失误了 { $slips } 次。没有失误也不用提示，就能得到一颗星。
campaign-next-chapter = 新的一章开始了：{ $chapter }。
campaign-finished = 你已通过所有关卡。
button-all-boards = 所有关卡
button-start-again = 重新开始
button-next-board = 下一关
chapter-one-number = 单个数字
chapter-one-number-idea = 数字表示它周围的雷数。如果它周围未翻开的格子正好这么多，它们都是雷。雷找齐后，其余的格子都安全。
chapter-one-one-idea = 两个数字可能还缺同样多的雷，比如两个 1。如果其中一个周围未翻开的格子都挨着另一个，那么另一个的其余格子是安全的。
chapter-one-two-idea = 一个数字可能比旁边的数字多缺一颗雷，比如 1 旁边的 2。如果它只有一格不挨着旁边那个数字，那一格就是雷。
chapter-walls = 沿着直边
chapter-walls-idea = 沿着直边，1-2-1 的雷正对两个 1，1-2-2-1 的雷正对两个 2。先从每个数字里减去旗数。
chapter-chains = 长链
chapter-supposing-idea = 假设一个格子是雷，看看会推出什么。如果有数字矛盾，这个格子就是安全的。草稿工具可以帮你记录。
chapter-summit = 巅峰
chapter-summit-idea = 这些雷区要用上你学过的一切：分组、连锁、剩余雷数和假设。慢慢来，总有一格是安全的。

## Drafts and questions

draft-title = 草稿
draft-how = 左键假设格子安全，右键假设是雷。不会翻开任何格子。
draft-how-by-touch = 轻点假设格子安全，长按假设是雷。不会翻开任何格子。
draft-fits = 目前没有数字矛盾，但这不能证明草稿正确。
draft-broken = 这与 { $numbers } 个数字矛盾，所以草稿或某面旗有错。
draft-too-many-mines = 假设的雷比计数器剩下的还多。
draft-too-few-mines = 剩下的格子放不下所有的雷。
button-clear = 清除
ask-cell-title = 询问一个格子
ask-cell-choose = 请选择一个未翻开的格子。
ask-cell-safe = 这个格子是安全的。
ask-cell-mine = 这个格子是雷。
ask-cell-unsettled = 目前无法确定这个格子。它的风险是 { $risk }。
ask-cell-too-hard = 局面太复杂，无法完全算清，没有找到证明。风险约为 { $risk }。
ask-cell-goes-on = 再选一格，或关闭这张卡片继续游戏。

## Settings

settings-title = 设置
settings-play = 玩法
settings-assists = 辅助
settings-speed = 竞速
settings-look = 外观
settings-controls = 操作
settings-sound-and-language = 声音和语言
setting-opens-area = 首次点击必开空
setting-opens-area-why = 关闭后，首次点击仍然安全，但可能只翻开一个数字。
setting-question-marks = 问号标记
setting-question-marks-why = 对已插旗的方格再次插旗，会改为问号。
setting-loose-chords = 允许多插旗
setting-loose-chords-why = 即使数字周围的旗多于雷数，也翻开其余方格。
setting-small-beginner = 8 × 8 初级
setting-small-beginner-why = 初级采用世界排名所用的尺寸，而非 9 × 9。
setting-ranked = 排名规则
setting-ranked-why = 初级为 8 × 8，首次点击只保证安全，只有双键才能翻开数字周围。开启时还会锁定辅助功能。
setting-dim-assist = 淡化已完成的数字
setting-dim-assist-why = 周围没有可翻开或插旗的方格时，数字变为灰色。成绩照常计算。
setting-flag-assist = 点击数字自动插旗
setting-flag-assist-why = 若周围未翻开的方格必定都是雷，则全部插旗。这类对局单独排名。
setting-chord-assist = 连续翻开
setting-chord-assist-why = 翻开数字周围后，新出现的数字若已插够旗，就继续翻开。插错旗仍会踩雷。这类对局单独排名。
setting-lock-aids = 锁定辅助功能
setting-lock-aids-why = 提示、概率、撤销和上述辅助均不起作用，误按按键不会毁掉一局。
setting-live-figures = 实时数据
setting-live-figures-why = 对局中显示点击数据，录像中显示截至当前的统计数据。
setting-pace-bar = 进度对比条
setting-pace-bar-why = 显示你是否领先于本级别的最佳成绩。
setting-record-folder = 保存每个纪录的录像
setting-record-folder-why = 打破纪录时，把录像保存为其他程序可以播放的文件。
setting-record-folder-is = 录像保存到 { $folder }
name-missing = 无名
setting-explain-losses = 讲解失败原因
setting-explain-losses-why = 教练会告诉你这颗雷是否本可以推出。
setting-name = 玩家姓名
setting-name-why = 会写入你的录像、挑战和导出的历史，服务器上的其他人也能看到。
setting-server = 服务器
setting-server-why = 它提供和朋友一起玩的房间，以及带排行榜的每日一局。
button-enter-name = 输入...
setting-theme = 主题
setting-theme-why = “跟随系统”会随设备切换浅色或深色。
theme-classic = 经典
theme-light = 浅色
theme-dark = 深色
theme-system = 跟随系统
theme-contrast = 高对比度
theme-skin = 自选皮肤
setting-cell-size = 方格大小
setting-cell-size-why = “自动”会让雷区适应窗口；放不下的雷区可以滚动。
cell-size-automatic = 自动
button-smaller = −
button-larger = +
setting-tool-strip = 工具栏
setting-tool-strip-why = 在雷区旁显示提示、概率、撤销、暂停、翻开和插旗按钮。
setting-text-size = 文字大小
setting-text-size-why = 在屏幕容得下的范围内调整菜单、对话框和卡片的大小。
setting-motion = 动画
setting-motion-why = 方格翻开时带有动画，刷新纪录时会庆祝。
motion-by-theme = 仅浅色和深色主题
motion-full = 总是
motion-reduced = 从不
setting-negative-counter = 雷数可显示为负
setting-negative-counter-why = 旗比雷多时，剩余雷数显示为负数。
setting-skin = 皮肤
setting-skin-why = 从含 17 张图片的文件夹载入自己的图块。
button-load = 载入...
setting-number-click = 翻开数字周围
setting-number-click-why = 数字周围的旗插够后，可翻开其余方格。左右键同按总是有效。
setting-number-tap-why = 旗已插满的数字可以翻开周围其余的格子。
chord-by-click = 单击
chord-by-double-click = 连点两次
chord-by-no-click = 仅左右键同按
setting-swap-buttons = 对调鼠标左右键
setting-swap-buttons-why = 在雷区中，右键翻开，左键插旗。
setting-hold-to-question = 长按标问号
setting-hold-to-question-why = 在方格上按住左键半秒即标上问号。
setting-long-press = 长按时间
setting-long-press-why = 手指在方格上停留多久才插旗。
setting-keys-why = 查看各按键的作用，或改用其他按键。
button-change = 更改...
setting-sound = 声音
setting-sound-why = 翻开、插旗、胜利和失败各有简短的音效。
sound-off = 关闭
sound-quiet = 轻
sound-medium = 中
sound-loud = 响
setting-language = 语言 Language
setting-language-why = 菜单、卡片和教练都使用此语言。
language-system = 跟随系统

## Toasts

toast-next-game = 此更改从下一局起生效。
toast-assists-next-game = 自动插旗和连续翻开从下一局起改变。
toast-start-here = 请从打勾的方格开始。
toast-aids-locked = 辅助功能已锁定，可在“教练”菜单中解锁。
toast-no-aids = 服务器上的对局不能使用辅助。
toast-too-hard-to-rule = 局面过于复杂，无法判断这次猜测是否被迫。
toast-copied = 已复制。
toast-saved = 已保存。
toast-no-region = 游戏进行中才能框选方格。
toast-region-idle = 所选方格中没有可执行的此类操作。
toast-no-replay = 该局的录像未保存，或无法读取。
toast-copied-live = 已复制。其中含有雷的位置，因此本局改为练习。

## Dialogs

button-ok = 确定
button-start-game = 开始
button-cancel = 取消
button-continue = 继续
button-reset = 重置...
button-erase = 全部清除
button-previous = ‹
button-next = ›
button-fit = 全图
button-unfit = 返回
button-keys = 按键...
button-defaults = 恢复默认
key-backspace = ←
key-clear = C

custom-columns = 列数（宽）
custom-rows = 行数（高）
custom-mines = 雷数
custom-density = 地雷占全部方格的 { $percent }%。
custom-not-a-number = { $field }须为整数，而“{ $text }”不是整数。

level-beginner = 初级
level-small-beginner = 初级 8×8
level-intermediate = 中级
level-expert = 高级
level-master = 大师
master-why = 大师级雷区从不需要猜，而且一定有难点。开启“严格”后，猜测必定踩雷。
level-custom = 自定义
mode-title = 模式
mode-classic = 经典
mode-classic-why = 地雷随机分布，有些雷区需要运气。
mode-no-guess = 无猜
mode-no-guess-why = 每个雷区都能只靠推理完成。
mode-fair = 公平
mode-fair-why = 被迫的猜测总是安全，多余的猜测仍可能踩雷。
mode-strict = 严格
mode-strict-why = 被迫的猜测总是安全，多余的猜测必定踩雷。
mode-strict-no-guess = 严格无猜
mode-daily = 每日一局
mode-race = 竞速
mode-together = 合作
mode-density = 密度
mode-no-guess-boards = 使用无猜雷区
mode-no-guess-boards-why = 其中没有被迫的猜测，因此一猜就输。
mode-ruling = 正在判断这一步是否为猜测。之后的点击会依次执行。
grade-title = 难度
grade-any = 任意
grade-any-why = 雷区可能简单、中等或困难。
grade-single = 简单
grade-single-why = 每次只需看一个数字。
grade-pair = 中等
grade-pair-why = 有些步骤需要同时看两个数字。
grade-deep = 困难
grade-deep-why = 有些步骤需要综合多个数字或剩余雷数。

best-title = 最佳成绩
best-kind =
    { $level }：{ $columns } × { $rows }，{ $mines } 颗雷
    { $rule }
best-opening = 首次点击必开空
best-safe = 首次点击安全（排名规则）
best-no-guess = 无猜，任意难度
best-single = 无猜，简单
best-pair = 无猜，中等
best-deep = 无猜，困难
best-flag-assist = 自动插旗
best-chord-assist = 连续翻开
best-both-assists = 自动插旗和连续翻开
best-daily =
    每日一局
    首次成绩，按日期倒序
best-daily-assisted =
    使用辅助的每日一局
    只列出第一次尝试
best-lost = 失败
best-abandoned = 放弃
best-vacant = –
best-record = 纪录
best-paused = 曾暂停
best-imported = 导入
reset-title = 重置最佳成绩
reset-question = 要清除所有难度和模式的最佳成绩吗？只有之前的备份才能找回它们。
practice-title = 练习局

help-title = 玩法说明
help-goal = 翻开所有没有雷的方格即获胜。数字表示周围八格中有几颗雷。第一次点击总是安全的。
help-open = 翻开
help-open-how = 单击{ $button }。
help-flag = 插旗
help-flag-how = 在确定是雷的方格上单击{ $button }。
help-chord = 翻开周围
help-chord-how = 数字周围的旗插够后，点击它即可翻开周围其余方格。左右键同按、中键或 Shift + 单击效果相同。
help-hint-how = 按 { $key }；每再按一次，多看一句推理。
help-new = 开局
help-new-how = 点击笑脸，或按 { $key }。
help-left = 左键
help-right = 右键
help-keys-how = 整个游戏都可以只用键盘来玩。
help-tap-open-how = 轻点方格。
help-tap-flag-how = 长按方格后松开。也可以先选底部的“插旗”，再点方格。
help-tap-chord-how = 数字周围的旗插够后，轻点它即可翻开周围其余方格。
help-view = 视图
help-view-how = 拖动可平移，双指可缩放。
help-tap-new-how = 轻点笑脸。

about-title = 关于扫雷
about-version = 扫雷 { $version }
about-licence = 自由软件，可任选 MIT 或 Apache 2.0 许可证。
about-credits = 使用 Bevy 制作。字体为 Noto Sans CJK 和 Source Sans，采用 SIL 开放字体许可证。

## Sizes

size-bad-columns = 列数须在 1 到 { $most } 之间。
size-bad-rows = 行数须在 1 到 { $most } 之间。
size-bad-mines = 此雷区可容纳 0 到 { $most } 颗雷。
size-bad-form = 尺寸应为 beginner、intermediate、expert、master 或“列数x行数x雷数”，例如 30x16x99。
size-bad-shape = 尺寸后可以加“:形状”或“:形状:wrap”。形状有：{ $shapes }。
size-bad-wrap = 这种形状和尺寸的雷区无法让边缘相连。最接近的可用尺寸是 { $columns } 列、{ $rows } 行。
shape-squares = 正方形
shape-hexagons = 六边形
shape-triangles = 三角形
shape-pentagons = 五边形
shape-octagons = 八边形
shape-snub = 扭棱
shape-kites = 风筝
shape-florets = 花瓣
shape-knight = 马步
shape-cross = 十字
shape-wrapped = { $shape }（边缘相连）
shape-squares-why = 数字表示与它相邻的 8 格中有几颗雷。
shape-hexagons-why = 数字表示与它相邻的 6 格中有几颗雷。
shape-triangles-why = 数字表示与它相邻的 12 格中有几颗雷，只有角相接的也算。
shape-pentagons-why = 数字表示与它相邻的 7 格中有几颗雷，只有角相接的也算。
shape-octagons-why = 数字表示相邻的格子中有几颗雷：八边形有 8 个邻格，正方形有 4 个。
shape-snub-why = 数字表示相邻的格子中有几颗雷，只有角相接的也算：正方形有 12 个邻格，三角形有 9 个。
shape-kites-why = 数字表示与它相邻的 9 格中有几颗雷，只有角相接的也算。
shape-florets-why = 数字表示与它相邻的 8 格中有几颗雷，只有角相接的也算。
shape-knight-why = 数字表示从它走一步马能到的 8 格中有几颗雷，紧挨着的格子不算。
shape-cross-why = 数字表示它上下左右各两格中有几颗雷。
wrap-title = 边缘相连
wrap-why = 相对的两边彼此相连。浅色的格子是另一边的副本。
setting-counted = 标出数字的范围
setting-counted-why = 指向一个数字，就能看到它统计的格子。
counted-everywhere = 总是
counted-on-shapes = 仅其他形状
counted-where-apart = 仅马步和十字

## Storage

store-file-damaged = 文件 { $file } 已损坏，游戏已改用它的另一份副本。
store-file-missing = 文件 { $file } 不见了，游戏已改用它的另一份副本。
store-nothing-lost = 成绩和录像都没有丢失。
store-lost = 丢失的成绩等记录：{ $entries }。丢失的录像：{ $replays }。
store-both-damaged = 记录的两份副本都已损坏，可能有所缺失。能读出的对局：{ $games }。
store-damaged-kept = 损坏的文件已另存为“{ $place }”。
store-old-damaged = 旧版本保存的数据已损坏，成绩可能缺失或有误。旧数据保持原样。能读出的对局：{ $games }。
store-old-results-lost = 最多有 { $count } 条成绩无法读取。
store-old-replays-lost = 无法读取的录像：{ $count }。
store-old-games-lost = 无法读取的未下完对局：{ $count }。
store-restore-advice = 如果有备份，恢复它就能找回其中的内容。
store-none = 文件夹“{ $place }”中没有本游戏的数据。
store-game-damaged = 一局未下完的对局无法读取，已原样另存在存档中。
store-moves-lost = 一局未下完的对局丢失了最后的操作和用时，因为它们的两份副本都已损坏。
store-unusable-settings = 以下设置的值本版本无法识别，已恢复为默认值：{ $names }。
store-newer = 部分已保存的数据来自更新版本的游戏。它们将保持原样，本版本既不显示也不修改。
store-not-saving = 可以继续游戏，但设置和成绩不会保存。{ $cause }
store-failed = 无法写入文件夹“{ $place }”：{ $cause }
store-unreadable = 无法读取文件夹“{ $place }”：{ $cause }。
store-locked = 存档正被另一个程序占用。
store-no-resume = 存储空间已满或无法访问，本局无法保存。关闭窗口就会结束本局。
unfinished-title = 未下完的对局
unfinished-waits = 另一局已放入“游戏 > 文件 > 未下完的对局”。
unfinished-none = 没有其他未下完的对局。
unfinished-why = 关闭窗口或继续另一局时，当前对局会一直留在这里。
unfinished-page = 第 { $page } 页，共 { $pages } 页
unfinished-size = { $columns } × { $rows }
unfinished-daily = 每日 { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = 那一局已在另一个窗口中打开。
store-no-folder = 找不到用户主目录。请用 --data-dir 指定其他文件夹。

## Starting

start-bad-size = 无法开始“{ $size }”。{ $cause }
start-bad-language = 游戏没有“{ $tag }”这种语言。现有的是 { $tags }。
start-bad-messages = 这个文本文件的第 { $line } 行有错误。
start-no-display = 未找到显示器。请在桌面环境中启动游戏；在 Linux 上，DISPLAY 或 WAYLAND_DISPLAY 须指向正在运行的显示服务。
start-no-graphics = 游戏无法在这台电脑上绘图。已尝试：
    { $causes }
    请更新显卡驱动。在 Debian 或 Ubuntu 上，请安装 libvulkan1 和 mesa-vulkan-drivers。
start-no-driver = 未找到驱动。
start-no-frame = 无法在窗口中绘图。原因见数据文件夹中的 log.txt。
start-no-restart = 图形驱动出错（{ $failure }），游戏未能自行重启：{ $cause }。对局已保存。
start-no-library = 缺少系统库 { $library }。在 Debian 或 Ubuntu 上，请安装 libxkbcommon-x11-0、libxcursor1、libxi6 和 libxrandr2。

file-refused = 无法打开 { $file }。{ $cause }
file-missing = 文件不存在。
file-not-a-file = 这是文件夹或设备，不是文件。
file-unreadable = 无法读取：{ $cause }
file-unknown-kind = 这不是备份，也不是 PNG、JPEG 或 WebP 图片。雷区文件以 .mbf、.abf、.board 或 .txt 结尾，局面文件以 .mine 结尾，录像以 .avf、.rmv、.mvf、.evf 或 .rawvf 结尾。
file-not-a-replay = 文件名不以 .avf、.rmv、.mvf、.evf 或 .rawvf 结尾。
file-cut = 文件不完整。
file-too-long = 文件超过 { $most } MB。
file-misnamed = 文件内容与扩展名不符。
file-version = 文件格式的版本为 { $version }，本游戏无法识别。
file-other-rules = 该对局使用了改变点击效果的规则。
file-bad-event = 文件含有未知类型 { $code } 的事件。
file-bad-header = 缺少有效的“{ $key }:”行。
file-bad-line = 第 { $line } 行不是完整的雷区行或事件。
file-mine-count = 雷数与文件所述不符。
file-too-big-to-write = 此格式最多支持 255 列、255 行。
file-needs-squares = { $format } 只支持边缘不相连的正方形雷区，而此雷区的形状是{ $shape }。
file-too-long-to-write = 这一局太长，无法存为这种格式。
file-not-written = 无法写入 { $file }：{ $cause }
file-is-store = 无法写入 { $file }：它保存着游戏自己的记录。请换一个名字。
replace-refused = 没有替换 { $file }。
replace-other-kind = 它和要写入的文件不是同一种。
replace-unreadable = 它可能是一份备份，含有数据文件夹中没有的对局。
replace-fuller = 这份备份的内容比数据文件夹多。将会丢失的对局：{ $games }。录像：{ $replays }。课程和题目：{ $training }。
replace-fuller-table = 这张表里有新表没有的对局或列。
replace-same-file = --back-up 和 --csv 指定了同一个文件。
replace-by-force = 请检查文件和数据文件夹的名称；如仍要替换，请加上 --force。
replace-other-name = 请换一个名称，或先恢复那份备份。
file-stopped = 已停止，没有写入或更改任何文件。
csv-saved = 历史已保存为 { $file }。对局：{ $games }。
file-no-dialog = 系统未能显示文件对话框。在 Linux 上请安装 xdg-desktop-portal 或 zenity。
save-title = 保存本局
save-evf = 录像
save-evf-why = 可在本游戏和其他扫雷程序中打开。
save-rawvf = 文本录像
save-rawvf-why = 供脚本和分析工具使用。
save-board = 仅雷区
save-board-why = 只有雷的位置，不含操作。
button-save-as = 保存 .{ $extension }
backup-not-one = 这不是本游戏的备份，或已损坏。
backup-damaged = 它在第 { $position } 字节附近损坏，因此没有恢复任何内容。
backup-newer = 它来自更新版本的游戏。
backup-part-too-long = 其中一项超过 { $most } MB，因此没有恢复任何内容。
backup-too-deep = 其中一项的嵌套超过 { $most } 层，因此没有恢复任何内容。
backup-too-many-objects = 其中一项含有超过 { $most } 个对象，因此没有恢复任何内容。
backup-too-many-values = 其中一项含有超过 { $most } 个值，因此没有恢复任何内容。
backup-too-many-entries = 它含有超过 { $most } 条记录或录像，因此没有恢复任何内容。
backup-history-too-long = 它的历史记录（不含录像）超过 { $most } MB，因此没有恢复任何内容。
backup-title = 正在备份
backup-play-on = 你可以继续玩。
backup-saved = 备份已保存为 { $file }。
backup-counts = 对局：{ $games }。录像：{ $replays }。
backup-without-store = 存档无法读取，备份中可能只有本窗口内存中的内容。
restore-title = 正在恢复
restore-done = 恢复完成。新增对局：{ $games }。新增录像：{ $replays }。
restore-training = 新增课程和题目记录：{ $count }。
restore-unknown-entries = 有 { $count } 条记录本版本无法识别，已原样保留，供新版本读取。
restore-damaged-replays = 备份中有 { $count } 个录像已损坏，没有恢复。
restore-unusable-settings = 有 { $count } 项设置的值本版本无法识别，没有恢复。
restore-damaged-skin = 备份中的皮肤已损坏，没有恢复。
restore-stopped = 恢复已停止。已恢复的内容会保留，再次恢复同一个文件即可完成。
restore-unfinished = 恢复未能完成。{ $cause }再次恢复同一个文件即可接着完成。
import-title = 正在导入
import-progress = 第 { $done } 个文件，共 { $files } 个。
import-done = 导入
import-players = 导入的玩家
import-players-why = 选择哪些玩家的对局计入你的纪录。
import-sources = 导入录像
import-sources-why = 把其他程序里的对局加入历史。也可以把它们拖到窗口上。
import-folder = 文件夹
import-folder-why = 其中及子文件夹中的全部录像。
import-files = 部分文件
import-files-why = AVF、RMV、MVF、EVF 或 RAWVF。
button-folder = 文件夹...
button-files = 文件...
import-added = 已向历史中添加 { $games } 局。
import-repeated = 另有 { $games } 局已经存在。
import-not-saving = 无法保存，导入已停止。能保存之后，再次导入相同的文件即可完成。
import-stopped = 导入已停止。再次导入相同的文件即可完成。
import-skipped = 已跳过 { $files } 个文件，例如 { $file }。{ $cause }
import-no-move = 其中没有翻开任何方格。
import-nothing = 没有可读取的录像。
import-whose = 以下哪些玩家是你？只有你自己的对局才计入纪录和图表。
button-more-names = 更多名字
import-own = { $games } 局，算作你的对局
import-not-own = { $games } 局，不算作你的对局
import-claimed = 这些对局算作你自己的。
import-not-claimed = 若要算作你自己的对局，请加上 --as-mine，或在“游戏 > 文件 > 导入录像”中选择你的名字。
file-wrong-length = 文件有 { $actual } 字节，而文件头表明应有 { $expected } 字节。
file-mine-off-board = 第 { $column } 列、第 { $row } 行（从 0 起算）的雷在雷区之外。
file-mine-repeated = 第 { $column } 列、第 { $row } 行（从 0 起算）的雷重复出现。

## The web

web-storage-off = 此浏览器不允许本页面存储数据。
web-storage-full = 浏览器为本站提供的存储空间已满。没有删除任何内容。请先备份，再清理本设备的空间。
web-storage-failed = 浏览器的存储出错（{ $cause }）。重新加载页面也许能解决。
web-backup-handed-over = 浏览器正在下载备份。
web-risk-title = 保管好你的记录
web-risk = 空间不足或一周未访问时，此浏览器可能会删除你的记录。备份一下就不怕丢失。
web-risk-back-up = 立即备份
web-home-risk = 一周未访问时，此浏览器会删除你的记录。把游戏添加到主屏幕，记录就能长期保留。
web-home-show-steps = 查看步骤
web-home-title = 在本设备上保留记录
web-home-why = 主屏幕上的应用会保留记录，但一开始没有浏览器里的记录。三步即可转移。
web-home-back-up = 1. 点按“立即备份”，文件会存入“下载”。
web-home-install = 2. 点按浏览器的“共享”按钮，再选“添加到主屏幕”。
web-home-restore = 3. 从主屏幕打开游戏，点按“恢复备份”，再选择那个文件。
web-home-empty-title = 以前在浏览器里玩过？
web-home-empty = 本应用的记录是单独保存的。要转移记录，请在浏览器里备份，再到这里恢复。
web-home-restore-now = 恢复备份
web-bad-seed = “{ $seed }”不是有效的种子。种子应为 0 到 { $most } 之间的整数。
web-no-language = 无法下载{ $language }。游戏会在下次启动时重试。
web-copy-by-hand = 请复制：
web-paste-by-hand = 请粘贴雷区代码或链接：
web-role-button = 按钮
web-role-field = 输入框
web-role-menu = 菜单
web-role-dialog = 对话框
page-title = 扫雷
page-description = 经典扫雷：有无需猜测的雷区、会讲解的教练，还能和朋友竞速。
page-loading = 正在加载游戏
page-no-webgl = 本游戏需要 WebGL2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换用其他浏览器。
page-no-download = 游戏下载失败。请检查网络连接后重试。
page-stopped = 游戏已停止运行。已保存的成绩不受影响。
page-retry = 重试
page-no-script = 本游戏需要 JavaScript。

## Sharing and dealing

share-too-big = 此雷区太大，无法分享：代码将超过 { $most } 个字符。
share-pttacg-too-big = 此雷区太大，无法复制为 PTTACG 链接：最多 { $most } 列、{ $most } 行。
share-not-a-code = 这不是雷区的代码或链接。
share-unknown = 这不是雷区。可读取的有：本游戏的代码和链接、PTTACG 链接、Tatham 编号、.board 文件、由 * 和点组成的网格、十六进制 MBF、.mine 局面，以及截图。
share-only-a-number = 其中只有对局编号而没有地雷位置，因此无法在这里玩。
share-bad-pttacg = PTTACG 链接不完整或有误。
share-bad-tatham = Tatham 编号不完整或有误。
share-bad-board-file = .board 文件不完整，或其中的数字与地雷不符。
share-bad-row = 第 { $line } 行不是雷区完整的一行。
share-bad-hex = 这些十六进制字节不是 MBF 雷区。
share-damaged = 雷区代码不完整或有误。
share-newer = 此雷区代码来自更新版本的游戏。
share-too-long = 内容太长：雷区代码最多 { $most } 个字符。
clipboard-failed = 无法使用剪贴板：{ $cause }
deal-title = 正在布雷
deal-working = 正在生成无需猜测的雷区...
deal-too-dense = 无猜雷区必须开空。从该方格开始，最多只能容纳 { $most } 颗雷。
deal-try-corner = 无猜雷区必须开空。从该方格开始，剩下的位置放不下这些雷。从角上开始就可以。
deal-not-found = 未能找到此尺寸和难度的无猜雷区。请减少雷数，或在“游戏 > 选择游戏”中更换难度或模式。

## The coach

percent = { $percent }%
button-close = 关闭
button-why = 为什么？
button-play = 走这步
button-next-line = 下一句
button-done = 完成
button-undo = 撤销
button-retry = 重玩
button-stop = 停止
coach-thinking = 正在思考...
coach-playing = 自动求解中
coach-your-move = 该你了。
button-hint = 提示
button-next-hint = 下一提示
button-odds = 概率
odds-not-yet = 首次点击后显示概率。
odds-untouched = 未标概率的方格：{ $risk }。
odds-all-shown = 每个未翻开的方格都已标出概率。
odds-wrong-flags = 橙框中的 { $flags } 面旗插错了。
odds-legend = 标出的数值是有雷的概率。打勾为安全，打叉为雷。

hint-opening = 第一次点击是安全的，打勾的方格是个好起点。
toast-guess-needs-button = 这一步是猜测。要走的话，请点“走这步”。
hint-wrong-flag = 从数字可以看出，标出的这面旗插错了。
hint-look = 看看{ $numbers }。
hint-look-total = 数一数还剩几颗雷，再看看{ $numbers }。
hint-look-total-alone = 数一数还剩几颗雷。
hint-one-number = 这个 { $number }
hint-several-numbers = 标出的 { $numbers } 个数字
hint-nothing-provable = 没有方格能被证明安全。
hint-too-hard = 局面过于复杂，无法算尽，以下概率为估计值。
hint-only-estimates = 就这个局面而言，没有哪一格一定安全。各格的风险只是估计值。
hint-best-guess = 最好猜圈出的方格，踩雷概率为 { $risk }。
hint-guess-is-safe = 在此模式下，被迫的猜测是安全的。
hint-not-safest = 最安全的方格为 { $least }，但{ $why }。
guess-fifty-fifty = 这处二选一永远无法推出，现在就猜还可能帮到别处
guess-look-ahead = 猜这一格之后更可能有安全的下一步
guess-end-game = 猜这一格能在更多可能的残局中获胜

verdict-chord = 标出的 { $flags } 面旗插错了，所以点数字时翻开了雷。
verdict-provable = 这一格是雷，本来可以从数字判断出来。
verdict-needless = 这一步有 { $risk } 的概率踩雷，其实不用猜：打勾的格子（{ $cells } 个）肯定安全。
verdict-bad-luck = 运气不好。
verdict-nothing-provable = 当时没有能确定安全的格子。
verdict-fifty-fifty = 这是二选一的死猜，别处怎么走都判断不出来。
verdict-sealed = 框里的格子已经封死，别处怎么走都帮不上忙。
verdict-best-guess = 这已经是最好的猜法，踩雷概率 { $risk }。选得对。
verdict-worse-guess = 这一格踩雷概率是 { $risk }，而画圈的那格只有 { $best }。
verdict-unknown = 局面过于复杂，无法算尽；这一步的踩雷概率约为 { $risk }。

## Proofs

pattern-satisfied = 雷已找齐
pattern-filled = 格数刚好
pattern-one-one = 1-1 定式
pattern-one-two = 1-2 定式
pattern-two-numbers = 两个数字
pattern-one-two-one = 1-2-1 定式
pattern-one-two-two-one = 1-2-2-1 定式
pattern-corner = 拐角定式
pattern-group = 多个数字一起看
pattern-chain = 连锁推理
pattern-count = 数雷
pattern-cases = 假设法
walk-premises = 先把雷找出来
walk-place = { $line } / { $lines }
walk-then = 那么{ $line }
mines = { $mines } 颗雷
more-mines = 另外 { $mines } 颗雷
amount-exactly = 正好有 { $mines }
amount-at-most = 最多有 { $mines }
amount-at-least = 至少有 { $mines }
amount-bare = { $mines } 颗
amount-own-mines = 它的 { $mines } 颗雷
amount-last-mines = 它剩下的 { $mines } 颗雷
amount-spelt = { $count }
amount-only-cells = { $count ->
        [0] 一格也没有
       *[other] 只有 { $figure } 格
    }
amount-other-cells = { $count ->
        [1] 另外 1 格
       *[other] 另外 { $figure } 格
    }
walk-list-goes-on = { $first }、{ $last }
walk-list-ends = { $first } 和 { $last }
walk-many-groups = 这 { $figure } 组
walk-touches = 旁边
walk-sees = 范围内
walk-reduced = { $number } { $touches }已有 { $has }，减掉后相当于 { $needs }。
walk-satisfied = { $number } { $digit ->
        [0] { $touches }没有雷
       *[other] 的雷已经找齐
    }，所以{ $found }。
walk-filled = { $number } 需要 { $needs }，剩下的又{ $cells }，所以{ $found }。
walk-holds-all = { $number } { $touches }有 { $cells }，记作 { $letter }。{ $own }就在其中。
walk-holds-rest = { $number } 还剩 { $cells }，记作 { $letter }。{ $own }就在其中。
walk-holds-again = { $number } 只剩 { $letter }，所以{ $own }就在 { $letter } 里。
walk-allows = { $number } { $touches }有 { $named }。它只需要 { $needs }，所以 { $letter } 里{ $holds }。
walk-divides = { $number } 需要 { $needs }，只能来自 { $named }和{ $others }。
walk-divides-again = { $number } 需要 { $needs }，只能来自 { $groups }。
walk-divides-among-groups = { $number } 需要 { $needs }，只能来自 { $named }和 { $groups }。
walk-divides-among-all = { $number } 需要 { $needs }，只能来自 { $named }、{ $groups } 和{ $others }。
walk-passes = { $groups } { $listed ->
        [1] 里
       *[other] 加起来
    }{ $given }，所以 { $letter } 里{ $holds }。
walk-passes-from-cells = 另外 { $others } 格最多有 { $others } 颗雷，所以 { $letter } 里{ $holds }。
walk-passes-from-all = { $groups } { $listed ->
        [1] 里
       *[other] 加起来
    }{ $given }，另外 { $others } 格最多有 { $others } 颗，所以 { $letter } 里{ $holds }。
walk-weighs = { $number } 需要 { $needs }。{ $groups } 全在它{ $touches }，{ $listed ->
        [1] 其中
       *[other] 加起来
    }{ $holds }。
walk-satisfied-by-groups = { $number } 需要的 { $count } 颗雷就在 { $groups } 里，所以{ $found }。
walk-filled-beyond-groups = { $number } 在 { $groups } 之外还需要 { $mines }，而那里{ $cells }，所以{ $found }。
walk-groups-full = { $number } 还需要 { $mines }，{ $listed ->
        [1] 只剩 { $groups }
       *[other] { $groups } 最多也只有这么多
    }，所以{ $settled }。
walk-groups-full-by-total = 还剩 { $mines }，{ $groups } 最多也只有这么多，所以{ $settled }。
walk-groups-capped = { $groups } 里再多一颗雷，{ $number } 的雷就多了，所以{ $settled }。
walk-groups-capped-by-total = { $groups } 里再多一颗雷，就超过总数了，所以{ $settled }。
walk-settled = {" "}{ $groups } { $listed ->
        [1] 里
       *[other] 每组
    }正好有 { $each } 颗
walk-all-settled = 每组正好有 { $each } 颗
walk-suppose = 假设{ $found }。
walk-suppose-too = 再假设{ $found }。
walk-too-many = 可这样一来，{ $number } { $touches }就有 { $mines }，多了。
walk-too-many-in-groups = 可这样一来，{ $number } 就至少有 { $mines }，多了。
walk-too-few = 可这样一来，{ $number } 需要 { $needs }，能放雷的却{ $cells }。
walk-too-few-beyond-groups = 可这样一来，{ $number } 在 { $groups } 之外还需要 { $mines }，那里却{ $cells }。
walk-refuted = 所以假设不成立，{ $found }。
walk-refuted-within = 所以后一个假设不成立，{ $found }。
walk-likewise = 同理，{ $found }。
walk-mines-left = { $left ->
        [0] 所有的雷都找到了
       *[other] 还剩 { $left } 颗雷
    }。
walk-groups-hold = { $groups } 加起来{ $holds }。
walk-none-left = 所以{ $found }。
walk-total-used-up = { $left ->
        [1] 最后 1 颗雷就在
       *[other] 剩下的 { $left } 颗雷都在
    } { $groups } 里，所以{ $found }。
walk-no-more-cells = 格子也只剩这么多，所以{ $found }。
walk-total-fills = { $groups } 之外还得有 { $count } 颗雷，而那里{ $cells }，所以{ $found }。
walk-total-exceeded = 可这样一来，雷就超过总数了。
walk-total-exceeded-by-groups = 可这样一来，{ $groups } 里的雷就比剩下的还多了。
walk-total-unmet = 可是能放雷的地方{ $cells }，放不下。
walk-total-unmet-beyond-groups = 可这样一来，{ $groups } 之外还得有 { $mines }，那里却{ $cells }。
walk-numbers-and-total = { $numbers }和总雷数
walk-few-layouts = 这里没有简短的推法，不过符合{ $clues }的摆法只有 { $layouts } 种。
walk-many-layouts = 这里没有简短的推法，只能把符合{ $clues }的摆法全试一遍。
walk-layout = { $shown }是第 { $ordinal } 种摆法。
walk-layouts-agree = 不管哪种摆法，{ $found }。
pictured-number = 这个 { $digit }
pictured-numbers = 标出的数字
pictured-covered-cells = { $figure } 个没翻开的格子
pictured-cells = { $figure } 格
pictured-new-group = { $letter }（{ $figure } 格）
pictured-layout = 这
pictured-are-safe = { $cells ->
        [1] 那格安全
       *[other] {" "}{ $cells } 格都安全
    }
pictured-are-mines = { $cells ->
        [1] 那格是雷
       *[other] {" "}{ $cells } 格都是雷
    }
pictured-covered = 它剩下的{ $are }
pictured-other = 它剩下的{ $are }
pictured-dashed = 画虚线的{ $are }
pictured-newly-dashed = 新画虚线的{ $are }
pictured-newly-marked = 新标出的{ $are }
pictured-ticked = 打勾的{ $are }
pictured-crossed = 打叉的{ $are }
pictured-ticked-and-crossed = 打勾的都安全，打叉的都是雷
pictured-last-cells = { $cells ->
        [1] 这格就是雷
       *[other] 全都是雷
    }
pictured-all-others = 其他格子全都安全
pictured-each = 全都是雷

## The analysis board

analysis-title = 局面分析
analysis-size-title = 大小、形状和雷数
analysis-ask = 问为什么
analysis-how-to-ask = 点击格子查看理由，或选一种图块来编辑。
analysis-how-to-edit = 点到的格子都会改成选中的样子。选 ? 可看推理。
analysis-proved = { $safe } 格安全{ $mines ->
        [0] {""}
       *[other] ，{ $mines } 格是雷
    }。
analysis-cleared = 安全的格子都已翻开。
analysis-not-proved = 只有打勾或打叉的格子才有推理。
analysis-cannot-draw = 局面过于复杂，无法布雷，因此不能从这里开始玩。
button-size = 大小...
misfit-too-great = 标出的数字（{ $place }）比它旁边未翻开的格数还大。
misfit-conflict = { $numbers ->
        [1] 没有哪种摆法符合标出的数字
       *[other] 标出的 { $numbers } 个数字互相矛盾
    }（{ $place }）。
misfit-too-few-mines = 这些数字至少需要 { $least } 颗雷。总雷数对吗？
misfit-too-many-mines = 这个局面最多放得下 { $most } 颗雷。总雷数对吗？
misfit-total = 这些数字和总雷数对不上。总雷数对吗？
total-title = 雷数与边缘
total-mines = 总雷数
total-how = 不知道就留空。多数游戏只显示剩余雷数，所以要把旗数加上去。
total-goes-on = 雷区可能在这些边缘之外延续：
total-unknown = 总雷数未知，所以概率只是估计值。
total-cut = 雷区可能还有延续（{ $edges }），所以切边上的数字不能作为依据。
total-edges = { $first }、{ $next }
total-offer = 一共是 { $mines } 颗雷吗？
total-known = 一共有 { $mines } 颗雷。
button-set-total = 雷数...
button-yes = 是
edge-left = 左
edge-right = 右
edge-top = 上
edge-bottom = 下

## Screenshots

picture-reading = 正在识别图片...
picture-title = 你的图片
picture-size = { $columns } × { $rows } 格。
picture-doubts = 有 { $cells } 格难以辨认，已加框。
picture-how-to-correct = 选一格即可更正。
picture-which-tile = 请选出蓝框中的格子应显示的图块。
picture-also-mended = 另有 { $cells } 格看起来一样，已一并更正。
picture-still-doubts = 这个证明依赖加框的格子，而它们可能识别有误。
picture-misfit = 这里有地方不对，请与图片对照。
picture-cut-proves-nothing = 这部分雷区里没有一定安全的格子。请换一张完整雷区的图片，或在“雷数...”里说明这就是全部。
picture-won = 这局已经结束：所有安全格都已翻开。
picture-lost = 这局已经结束，因为雷已显示出来。这里把它们当作未翻开的格子。
picture-too-large = 图片有 { $width } × { $height } 像素。最多为 { $millions } 百万像素，单边最多 { $side }。
picture-damaged = 图片已损坏，或其格式在这里无法解码。
picture-other-kind = 这不是 PNG、JPEG 或 WebP 图片。
button-show-picture = 显示图片
button-find-safe = 找安全格
button-mark-corners = 网格不对？标出雷区的角
button-analyse-freely = 编辑局面并查看概率
button-read-board = 识别
corners-title = 标出雷区
corners-no-board = 这张图片里没有找到扫雷雷区。
corners-failed = 这两个角之间没有找到网格。
corners-how = 请标出格子区域的两个对角。标记可以拖动。
corners-keys = 方向键移动标记，按住 Shift 可微调。空格切换到另一个标记，回车开始识别。
position-no-size = 其中没有写明大小的那一行，例如 30x16x99。
position-bad-line = 局面的第 { $line } 行有误。{ $cause }
position-bad-cell = “{ $found }”不代表任何格子。格子只能是 0 到 8、H（未翻开）或 F（旗）。邻格更多的形状还可以用 9，以及表示 10 到 12 的 A 到 C。
position-bad-row = 这一行有 { $found } 格，而雷区有 { $expected } 列。
position-missing-rows = 局面应有 { $expected } 行，却只有 { $found } 行。

## Lessons

training-title = 训练
learn-title = 课程与习题
learn-lessons = 课程
learn-puzzles = 习题
learn-progress = 进度
welcome-title = 第一次玩？
welcome-offer = 一分钟就能学会，也可以直接开始。
button-teach-me = 教教我
button-start = 开始
button-again = 再来
button-choose = 选择
button-practise = 去练习
button-show-me = 看讲解
button-show-again = 再看一遍推理
button-your-turn = 我来试试
button-go-on = 继续
button-next-puzzle = 下一题
button-next-lesson = 下一课
button-no-guessing = 玩无猜雷区
button-must-guess = 只能猜
button-learn-pattern = 去上这一课
how-by-left-button = 单击它
how-by-right-button = 用右键单击它
how-by-tapping = 轻点它
how-by-holding = 长按它再松开
how-by-key = 把光标移过去，按 { $key }
first-open-title = 翻开方格
first-open = 有些方格下面藏着雷，把其余方格全部翻开就赢了。打勾的方格是安全的，请{ $how }。
first-flag-title = 给雷插旗
first-flag = 数字表示它周围有几颗雷。这个{ $number }周围只剩一格没翻开，那一格就是雷。要给那一格插旗，请{ $how }。
first-read-title = 读懂数字
first-read = 这个{ $number }的雷已经找到了，所以它旁边剩下的那一格是安全的。要翻开那一格，请{ $how }。
first-chord-title = 一次翻开多格
first-chord = 这个{ $number }的旗也插够了。要一次翻开这个数字周围的其余方格，请{ $how }。
first-slip = 这里要走的是另一步，已经帮你撤回。
first-slip-on-mine = 翻开这颗雷就输了，已经帮你撤回。
first-win-title = 赢下这一局
first-win = 用同样的办法翻开其余安全的方格。左上角的计数器表示还有几颗雷没插旗。
first-lost = 在正式对局里，这一局就输了。撤销这一步，再看看数字。
first-won = 普通雷区有时只能靠猜。本游戏还有无猜雷区，全靠推理就一定能扫完。
lessons-done = 共 { $lessons } 课，已学完 { $done } 课。
lesson-numbered = { $place }. { $name }
lesson-next = 下一课：{ $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = 本课完成
lesson-first-game = 第一局
lesson-reduction = 减去已插的旗
lesson-fifty-fifty = 死猜二选一
lesson-safest-guess = 怎么猜更好
idea-first-game = 翻开方格、读数字、插旗，然后获胜。
idea-filled = 数字周围没翻开的方格刚好和它缺的雷一样多，这些方格就都是雷。
idea-satisfied = 数字的雷找齐以后，它周围的其余方格都是安全的。
idea-one-one = 一个 1 周围没翻开的方格全都挨着另一个 1，这颗雷就是两个 1 共用的，后者的其余方格都安全。
idea-one-two = 2 和 1 共用的方格里最多一颗雷。如果 2 另外只剩一格，那一格就是雷。
idea-reduction = 先用数字减去周围的旗：插了两面旗的 3 就相当于 1。定式常常藏在旗的后面。
idea-one-two-one = 直边上的 1-2-1，雷正对着两个 1，正对 2 的方格是安全的。
idea-one-two-two-one = 直边上的 1-2-2-1，雷正对着两个 2，正对 1 的方格是安全的。
idea-corner = 拐角处的 1-3-1，角上是雷；拐角处的 2-2-2，角上安全。
idea-group = 两个数字可以各自确定第三个数字的一部分方格里有几颗雷。加起来，再看还剩多少。
idea-chain = 一个数字给出的结论，可以传给下一个数字，再接着往下传。
idea-cases = 先假设某一格是雷，顺着往下推。如果和某个数字矛盾，这一格就是安全的。
idea-count = 到了残局，剩余雷数也是线索。如果数字已经用完了剩下的雷，其余方格就都安全。
idea-fifty-fifty = 有些成对的方格永远分不出哪个是雷。学会认出它们，趁早去猜。
idea-safest-guess = 推不出安全格的时候，有的方格仍然比别的安全得多。
example-pair = 旁边的数字说明，这两格里正好有一颗雷。
example-one-way = 雷可以在这里，所有数字都对得上。
example-other-way = 雷也可以在这里。以后能翻开的方格，没有一个只挨着其中一格。
example-take-it = 所以等下去也没用，不如现在就猜。猜对了，新的数字也许还能帮上别处。
example-odds = 这是各格的概率。一颗雷摊在很多格里，就比挤在两格里安全。
example-safest = 圈出的方格最安全。记得把数字旁边的方格和不挨数字的方格比一比。

## Puzzles

puzzle-title = 习题
puzzles-rated = 计分习题
puzzles-rated-why = 各种定式混合出题，难度接近你的等级分 { $rating }。蒙对也算错。
puzzles-rated-at-first = 各种定式混合出题，从简单的开始。蒙对也算错。
puzzles-one-pattern = 专项练习
puzzles-one-pattern-why = 只练一种定式，同样计分。
task-open-safe = 翻开一个能推出安全的方格。
task-open-safe-if-any = 如果能推出安全的方格，就翻开它。
task-flag-mine = 给一个必定是雷的方格插旗。
task-fifty-fifty = 这里有两格永远分不出来，翻开其中一格。
task-safest-guess = 推不出安全格，请翻开最安全的一格。
answer-right = 答对了
answer-wrong = 答错了
answer-proved = 这一步能由数字推出。
answer-pattern = 解法：{ $pattern }。
answer-no-safe-cell = 这里推不出安全格。
answer-good-guess = 正该这样猜。
answer-unlucky = 正该这样猜，只是这次运气不好。
answer-lucky = 这是蒙对的，那一格有可能是雷。
answer-beside-the-point = 那一格是安全的，不过这道题要找的是雷。
answer-mine = 那一格是雷。
answer-unproved-flag = 数字推不出那里是雷。
answer-overlooked = 其实能推出安全格。
answer-not-the-pair = 二选一在圈出的两格。
answer-not-the-safest = 圈出的方格更安全。
rating-yours = 你的等级分
rating-change = { $change } · 难度 { $puzzle }
rating-provisional = 题做完即可得到等级分
rating-unchanged = 使用了提示，本题不计分。
rush-title = 限时冲刺
rush-why = 三分钟内尽量多做题。题目越来越难，错三题就结束。
rush-record = 你的纪录是 { $solved } 题。
rush-record-before = 此前的最好成绩是 { $solved } 题。
rush-standing = 题答对 · 错 { $misses } / { $allowed }
rush-over = 冲刺结束
rush-solved = { $solved ->
       *[other] 题答对
    }
rush-out-of-time = 时间到。
rush-out-of-misses = 已经错了三题。
button-retry-misses = 重做错题
mistakes-title = 错题本
mistakes-why = 本可避免的踩雷、不必要的猜和做错的习题会反复出现，直到你掌握为止。
mistakes-none = 目前还没有错题。
mistakes-searching = 正在查找最近的对局。
mistakes-counts = 现在可做 { $due } 题，以后复习 { $later } 题，已掌握 { $mastered } 题。
mistakes-in-minutes = 下一题在 { $minutes } 分钟后。
mistakes-in-hours = 下一题在 { $hours } 小时后。
mistakes-full = 先掌握一些，新的对局才会继续加入。
mistakes-left = { $due ->
        [0] 暂时没有要复习的了。
       *[other] 还有 { $due } 题要复习。
    }
mistake-from-puzzle = 这道题你做错过。
mistake-from-loss = 你曾在这里踩雷。
mistake-from-guess = 你曾在这里靠猜。
mistake-from-marked-guess = 你在一局游戏中猜了标出的格子。
button-dismiss = 不再出现
ask-dismiss = 这个错误将不再作为题目出现。
progress-none = 做几道题以后，这里会显示你的等级分和各定式的情况。
progress-provisional = 仍为暂定。
progress-rating = 做了 { $puzzles } 题，等级分为 { $rating }。
progress-weakest = 这是你最薄弱的定式。
progress-pattern = 定式
progress-solved = 正确率
progress-time = 一般用时
progress-share = { $solved } / { $tries }（{ $percent }%）
progress-no-safe-cell = 没有安全格
progress-how-rated = 习题的等级分是按推理过程估算的，并非来自其他玩家的成绩。
button-quiz = 自己找出更好的走法
quiz-title = 找出更好的一步
quiz-guess = 下一步是不必要的猜。请改为翻开一个能推出安全的方格。
quiz-mine = 下一步翻开了一颗能推出来的雷。请给它插旗，或翻开一个能推出安全的方格。
quiz-other-mine = 那也是雷，但不是踩到的那一颗。
quiz-right = 答对了，你这一步能推出来。实战走的是蓝框那一格。
quiz-wrong = 你选的那一格也可能是雷。实战走的是蓝框那一格。

## Statistics

figures-title = 本局统计
figures-values = 数据
figures-meanings = 说明
figure-time = 用时
meaning-time = 从首次翻开到结束。
figure-bbbv = 3BV
meaning-bbbv = 不插旗清空雷区所需的最少点击数：已完成数 / 总数。
figure-speed = 3BV/s
meaning-speed = 速度：每秒完成的必要点击数。
figure-clicks = 点击
meaning-clicks = 左键 + 右键 + 翻开周围。
figure-ioe = IOE
meaning-ioe = 效率：每次点击完成的必要点击数。
figure-zini = ZiNi
figure-fewest = 最少点击
figure-at-most = 至多 { $clicks }
figure-cleared = 已翻开
figure-click-rate = 每秒点击
button-watch-fewest = 观看最少点击解法
meaning-zini = 对最少点击数的快速估算，其他程序也使用。
meaning-fewest = 允许插旗和双击时，完成此雷区所需的最少点击数。
figure-effective = 有效点击
meaning-effective = 翻开了方格或插对了旗的点击。
figure-correctness = 正确率
meaning-correctness = 有效点击所占比例。
figure-throughput = 吞吐量
meaning-throughput = 每次有效点击完成的必要点击数。
figure-estimate = 预计用时
meaning-estimate = 按此速度完成全盘的用时。
figure-rqp = RQP
meaning-rqp = 用时除以速度，越低越好。
figure-stnb = STNB
meaning-stnb = 可在三个排名级别之间比较的得分。
figure-openings = 空
meaning-openings = 会一次展开的空白区域数。
figure-islands = 岛
meaning-islands = 不与空白区域相邻的数字群数。
figure-path = 路径
meaning-path = 指针移动的距离，按每格 16 像素计。

## History and replays

history-title = 历史
button-back-to-game = ‹ 返回
history-games = 对局
history-charts = 图表
history-records = 纪录
history-played = 日期
history-flags = 插旗
history-with-flags = 插旗
history-no-flags = 盲扫
history-named = { $name } { $value }
history-no-date = 无日期
history-assisted = 辅助
history-imported = 导入
history-imported-from = 导入：{ $name }
history-won = 胜利
history-games-won = 胜利
history-won-here = 胜局（不含导入）
history-restarts = 重开 { $restarts } 次
history-scope = 以下数据属于：{ $kind }。
history-legend = 金色为纪录，灰色不计入统计
history-meaning-bbbv = 3BV 是不插旗时所需的点击数
history-meaning-speed = 3BV/s 是每秒完成的 3BV
history-meaning-ioe = IOE 是每次点击完成的 3BV
history-lost = 失败
history-lost-at = 止于 { $percent }%
history-wins-and-losses = 胜局和败局
history-best-time = 最佳时间（{ $level }）
history-recent-mean = 最近 { $wins } 场胜局的平均
history-won-of = { $wins } / { $games }
history-streak = 连胜
history-streak-now = { $now }，最多 { $best }
history-nothing-yet = 你的对局会列在这里。“游戏 > 文件”可以导入其他程序的录像。
history-no-charts = 同一级别下完两局后显示图表。练习局不计入。
record-heading = 纪录
record-value = 最佳
record-time = 时间
record-speed = 速度（3BV/s）
record-efficiency = 效率（IOE）
record-no-flags = 盲扫时间
record-for-bbbv = 3BV 为 { $bbbv } 的时间
record-none = 第一场胜局就会创下纪录。练习局不计入。
history-level = 级别
history-mode = 模式
history-result = 结果
history-order = 排序
history-any-level = 所有级别
history-any-mode = 所有模式
history-any-result = 所有结果
history-wins = 获胜
history-losses = 失败
history-given-up = 放弃
history-unknown = 另有 { $count } 条记录为新版本保留。
history-empty = 没有符合筛选条件的对局。
history-count = 共 { $games } 局
chart-times = 胜局时间（{ $level }）
chart-spread = 胜局时间分布
chart-mean = { $wins } 局平均
chart-record = 纪录
chart-bar = { $from } 至 { $to }：{ $wins } 局
chart-win-rate = 最近 { $games } 局胜率
chart-speed = 胜局的 3BV/s，{ $level }
history-speed = 速度
history-time-went = 最近 { $games } 局的时间花在哪里
history-no-hesitations = 没有哪个定式让你停顿很久。
history-pattern-cost = { $count } 次犹豫，共用了 { $time }。
button-run = 播放
button-pause = 暂停
button-speed = 速度
button-next-mark = 下一标记
button-from-here = 从这里接着玩
replay-title = 录像
replay-time = { $time } / { $total } 秒
replay-speed = { $speed }×
replay-by = 玩家：{ $player }
replay-solution = 此解法已知地雷位置，只在能省下点击时才插旗。
replay-needless = 多余的冒险：{ $count }
replay-forced = 被迫的猜测：{ $count }
replay-wrong-flags = 插错的旗：{ $count }
replay-hesitations = 用时较长的步数：{ $count }
replay-wait = 这一步用了 { $time }。
replay-sight = 关键在于：{ $pattern }
button-practise-pattern = 练习这个定式
replay-no-marks = 没有猜测，也没有错旗。
replay-reviewing = 正在查找猜雷和错旗...
viewer-unproved-flag = 这面旗插在安全的方格上，当时的数字还无法判定它。

## Keys

keys-title = 按键
keys-board = 雷区
keys-game = 游戏
keys-coach = 教练
keys-view = 视图
keys-fixed = 固定操作
keys-choose = 选择一个按键即可更改。
keys-press = 请为“{ $usage }”按一个键。Delete 清除，Esc 取消。
keys-reserved = 该键不能使用。请按其他键，或按 Esc。
keys-taken = { $key } 不再用于“{ $usage }”。
keys-are-reset = 所有按键已恢复默认。
keys-menus = 菜单
keys-menus-how = F10 或 Alt，再按方向键或字母。
keys-dialogs = 对话框和卡片
keys-dialogs-how = Tab、Enter 和 Esc；← 和 → 可在对话框中翻页。
keys-pan = 平移
keys-pan-how = Shift + 方向键、空格 + 拖动，或滚轮。
keys-zoom = 缩放
keys-zoom-how = Ctrl + 滚轮。
keys-region = 框选
keys-region-how = Ctrl + 拖动可框选多个方格一并操作；Mac 上为 Cmd + 拖动。
keys-replay = 录像
keys-replay-how = 空格播放，← 和 → 单步，S 选择速度，M 下一标记，Enter 接着玩。
keys-proof = 推理
keys-proof-how = 提示键看下一句，Backspace 回到上一句。
keys-analysis-how = 0 到 8 和 Backspace 选一种格子并放到光标处，Q 选“问为什么”。
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = 空格
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = 无
waiting = ...
usage-up = 上移
usage-down = 下移
usage-left = 左移
usage-right = 右移
usage-region = 框选多个方格
usage-swap = 对调翻开与插旗
usage-status = 播报雷数和时间
usage-keys = 本按键表
usage-zoom-in = 放大
usage-zoom-out = 缩小
usage-full-screen = 全屏

## Skins

skin-refused = { $folder } 不是可用的皮肤，主题保持不变。{ $cause }
skin-missing = 缺少这些图块：{ $tiles }。
skin-not-a-picture = { $tile } 不是完整的 PNG 或 BMP 图片。
skin-too-large = { $tile } 的边长超过 { $most } 像素。
skin-not-square = { $tile } 为 { $width } × { $height } 像素，而图块必须是正方形。
skin-odd-size = 图块 { $tile } 的边长为 { $side } 像素，其余为 { $usual } 像素。
skin-not-kept = 无法保存皮肤的副本，它只在关闭游戏前有效：{ $cause }。
skin-gone = 已保存的皮肤副本丢失或损坏，现使用经典主题。重新载入皮肤即可恢复。

## For screen readers

speech-board = 扫雷雷区，{ $columns } 列，{ $rows } 行，{ $mines } 颗雷。F10 打开菜单，F1 打开帮助。
speech-shape = 形状：{ $shape }。
speech-place = 第 { $row } 行第 { $column } 列
speech-cell = { $tile }，{ $place }。
speech-above = 上方：{ $cells }。
speech-left = 左边：{ $cells }。
speech-right = 右边：{ $cells }。
speech-below = 下方：{ $cells }。
tile-empty = 空白
tile-covered = 未翻开
tile-flag = 旗
tile-question = 问号
tile-mine = 雷
tile-exploded = 踩中的雷
tile-wrong-flag = 插错的旗
tile-proved-safe = 必定安全
tile-proved-mine = 必定是雷
tile-risk = 风险 { $percent }%
tile-estimate = 风险约 { $percent }%
speech-opened-one = 已翻开：{ $tile }。
speech-opened = 翻开了 { $cells } 格。
speech-flagged = 已插旗。剩余雷数：{ $left }。
speech-questioned = 已标问号。剩余雷数：{ $left }。
speech-unmarked = 已去除标记。剩余雷数：{ $left }。
speech-undone = 已撤销。剩余雷数：{ $left }。
speech-nothing = 没有变化。
speech-resumed = 已继续
speech-status = 剩余雷数：{ $left }。用时 { $seconds } 秒。
speech-status-unknown = 剩余雷数未知。
speech-number-at = { $digit }（{ $place }）
lit-numbers = 标出的数字：{ $places }。
lit-outline = 框里：{ $places }。
lit-group = { $letter } 组：{ $places }。
lit-supposed-mines = 虚线，假设是雷：{ $places }。
lit-supposed-safe = 虚线，假设安全：{ $places }。
lit-played = 下一步翻开：{ $places }。
lit-impossible = 不可能的数字：{ $places }。
lit-satisfied = 已满足的数字：{ $places }。
lit-doubtful = 难以辨认：{ $places }。
lit-safe = 打勾：{ $places }。
lit-mines = 打叉：{ $places }。
lit-guess = 画圈：{ $places }。
lit-wrong-flags = 错旗：{ $places }。
speech-region = 已选 { $columns } 列 { $rows } 行方格
speech-ticked = 已勾选
speech-on = 已开启
speech-off = 已关闭
speech-list = 可展开列表
speech-question = 按 Enter 即“{ $answer }”，按 Esc 取消。
speech-step-back = 后退一步
speech-step-forward = 前进一步
speech-smaller = 缩小
speech-larger = 放大
speech-unavailable = 不可用
speech-submenu = 子菜单
speech-previous-page = 上一页
speech-next-page = 下一页
