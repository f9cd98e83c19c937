title = 扫雷
title-practice = 扫雷（练习）
title-not-saving = 扫雷（未保存）
seconds = { $seconds } 秒

## Menus

menu-game = 游戏
menu-options = 选项
menu-help = 帮助
switch-open = 翻开
switch-flag = 插旗
item-new = 开局(&N)
item-beginner = 初级(&B)
item-intermediate = 中级(&I)
item-expert = 高级(&E)
item-custom = 自定义(&C)...
item-pause = 暂停(&P)
item-best-times = 最佳成绩(&T)...
item-exit = 退出(&X)
item-opens-area = 首次点击必开空(&F)
item-question-marks = 问号标记(&Q)
item-hold-to-question = 长按标问号(&H)
item-number-click = 左键点击数字(&N)
item-click-chords = 单击即翻开周围(&O)
item-double-click-chords = 连点两次翻开周围(&D)
item-never-chords = 不翻开周围(&N)
item-loose-chords = 旗数过多时也翻开周围(&C)
item-negative-counter = 雷数可显示为负(&G)
item-small-beginner = 8 × 8 初级(&B)
item-ranked = 排名规则(&R)
item-flag-mode = 对调翻开与插旗(&A)
item-long-press = 长按时间(&P)
item-long-press-time = &{ $time } 毫秒
item-zoom = 大小(&S)
item-zoom-automatic = 自动(&A)
item-zoom-fixed = &{ $zoom }×
item-language = 语言 Language(&L)
item-language-system = 跟随系统(&S)
item-english = &English
item-chinese = 简体中文(&C)
item-how-to-play = 玩法说明(&H)
item-about = 关于扫雷(&A)

## Over the board

banner-won = 胜利！用时 { $time }
banner-record = 新纪录
banner-practice = 练习局，不计纪录
banner-lost = 踩到雷了
banner-paused = 已暂停
banner-resume = 点击或按 P 继续
banner-resume-tap = 轻点继续
toast-next-game = 此更改从下一局起生效。

## Dialogs

button-ok = 确定
button-cancel = 取消
button-reset = 重置...
button-erase = 全部清除
button-previous = ‹
button-next = ›
key-backspace = ←
key-clear = C

custom-title = 自定义雷区
custom-columns = 列数（宽）
custom-rows = 行数（高）
custom-mines = 雷数
custom-density = 地雷占全部方格的 { $percent }%。

level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-custom = 自定义

best-title = 最佳成绩
best-kind =
    { $level }：{ $columns } × { $rows }，{ $mines } 颗雷
    { $rule }
best-opening = 首次点击必开空
best-safe = 首次点击仅保证安全
best-vacant = –
best-record = 纪录
best-paused = 曾暂停
reset-title = 重置最佳成绩
reset-question = 要清除所有雷区的最佳成绩吗？此操作无法撤销。

help-title = 玩法说明
help-goal = 翻开所有没有雷的方格即获胜。数字表示周围八格中有几颗雷。第一次点击总是安全的。
help-open = 翻开
help-open-how = 单击左键。
help-flag = 插旗
help-flag-how = 在确定是雷的方格上单击右键。
help-chord = 翻开周围
help-chord-how = 数字周围的旗插够后，点击它即可翻开周围其余方格。左右键同按、中键或 Shift + 单击效果相同。
help-new = 开局
help-new-how = 点击笑脸，或按 F2、N。
help-level = 级别
help-level-how = 按 1、2 或 3。
help-pause = 暂停
help-pause-how = 按 P。
help-tap-open-how = 轻点方格。
help-tap-flag-how = 长按方格。顶部的开关可对调这两种操作。
help-tap-chord-how = 数字周围的旗插够后，轻点它即可翻开周围其余方格。
help-view = 视图
help-view-how = 拖动可平移，双指可缩放。
help-tap-new-how = 轻点笑脸。

about-title = 关于扫雷
about-version = 扫雷 { $version }
about-licence = 自由软件，可任选 MIT 或 Apache 2.0 许可证。
about-credits = 使用 Bevy 制作。字体为 Noto Sans CJK，采用 SIL 开放字体许可证。

## Sizes

size-bad-columns = 列数须在 1 到 { $most } 之间。
size-bad-rows = 行数须在 1 到 { $most } 之间。
size-bad-mines = 此雷区可容纳 0 到 { $most } 颗雷。
size-bad-form = 尺寸应为 beginner、intermediate、expert 或“列数x行数x雷数”，例如 30x16x99。
size-too-big = 屏幕放不下 { $columns } × { $rows } 的雷区，最大可容纳 { $most-columns } × { $most-rows }。

## Storage

store-damaged = 部分已保存的设置和成绩已损坏，无法读取。它们已原样另存为 { $place }
store-newer = 部分已保存的数据来自更新版本的游戏。它们将保持原样，本版本既不显示也不修改。
store-not-saving = 可以继续游戏，但设置和成绩不会保存。{ $cause }
store-failed = 无法写入文件夹“{ $place }”：{ $cause }
store-locked = 存档正被另一个程序占用。
store-no-folder = 找不到用户主目录。请用 --data-dir 指定其他文件夹。

## Starting

start-bad-size = 无法开始“{ $size }”。{ $cause }
start-no-display = 未找到显示器。请在桌面环境中启动游戏；在 Linux 上，DISPLAY 或 WAYLAND_DISPLAY 须指向正在运行的显示服务。
start-no-graphics = 未找到图形驱动。游戏需要 Vulkan、Metal 或 DirectX 12；在 Debian 或 Ubuntu 上，请安装 libvulkan1 和 mesa-vulkan-drivers。
start-no-library = 缺少系统库 { $library }。在 Debian 或 Ubuntu 上，请安装 libxkbcommon-x11-0、libxcursor1、libxi6 和 libxrandr2。

file-refused = 无法打开 { $file }。{ $cause }
file-missing = 文件不存在。
file-not-a-file = 这是文件夹或设备，不是文件。
file-unreadable = 无法读取：{ $cause }
file-unknown-kind = 雷区文件的扩展名应为 .mbf 或 .abf。
file-too-short = 文件太短，不是雷区文件。
file-too-long = 文件太长，不是雷区文件。
file-wrong-length = 文件有 { $actual } 字节，而文件头表明应有 { $expected } 字节。
file-mine-off-board = 第 { $column } 列、第 { $row } 行（从 0 起算）的雷在雷区之外。
file-mine-repeated = 第 { $column } 列、第 { $row } 行（从 0 起算）的雷重复出现。

## The web

web-storage-off = 此浏览器不允许本页面存储数据。
web-storage-full = 浏览器为本站提供的存储空间已满。
web-store-damaged = 部分已保存的设置和成绩已损坏，无法读取。它们已原样另存在本站的本地存储中：{ $keys }
web-bad-seed = “{ $seed }”不是有效的种子。种子应为 0 到 { $most } 之间的整数。
page-title = 扫雷
page-loading = 正在加载游戏
page-no-webgl = 本游戏需要 WebGL2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换用其他浏览器。
page-no-download = 游戏下载失败。请检查网络连接后重试。
page-stopped = 游戏已停止运行。已保存的成绩不受影响。
page-retry = 重试
page-no-script = 本游戏需要 JavaScript。
