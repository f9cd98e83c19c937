# In a menu, & stands before the letter that chooses the item.
# Ids that start with web- exist only in the web build, and those with page- only in the page around it.
# After adding a character that no message had, run scripts/font.

title = Minesweeper
title-practice = Minesweeper (practice)
title-not-saving = Minesweeper (not saving)
seconds = { $seconds } s

## Menus

menu-game = &Game
menu-options = &Options
menu-help = &Help
switch-open = Open
switch-flag = Flag
item-new = &New
item-beginner = &Beginner
item-intermediate = &Intermediate
item-expert = &Expert
item-custom = &Custom...
item-pause = &Pause
item-best-times = Best &times...
item-exit = E&xit
item-opens-area = &First click opens an area
item-question-marks = &Question marks
item-hold-to-question = &Hold to question
item-number-click = Left button on a &number
item-click-chords = &One click chords
item-double-click-chords = &Double click chords
item-never-chords = &Never chords
item-loose-chords = &Chord with too many flags
item-negative-counter = Counter &goes negative
item-small-beginner = 8 × 8 &Beginner
item-ranked = &Ranked rules
item-flag-mode = Swap open and fl&ag
item-long-press = Long &press
item-long-press-time = &{ $time } ms
item-zoom = &Size
item-zoom-automatic = &Automatic
item-zoom-fixed = &{ $zoom }×
item-language = &Language
item-language-system = Same as the &system
item-english = &English
item-chinese = 简体中文 (&C)
item-how-to-play = &How to play
item-about = &About Minesweeper

## Over the board

banner-won = You won in { $time }
banner-record = New Record
banner-practice = Practice: no record
banner-lost = You hit a mine
banner-paused = Paused
banner-resume = Click or press P
banner-resume-tap = Tap to go on
toast-next-game = This applies from the next game.

## Dialogs

button-ok = OK
button-cancel = Cancel
button-reset = Reset...
button-erase = Erase all
button-previous = ‹
button-next = ›
key-backspace = ←
key-clear = C

custom-title = Custom board
custom-columns = Columns
custom-rows = Rows
custom-mines = Mines
custom-density = Mines fill { $percent }% of the cells.

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-custom = Custom

best-title = Best times
best-kind =
    { $level }: { $columns } × { $rows }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
    { $rule }
best-opening = First click opens an area
best-safe = First click is merely safe
best-vacant = –
best-record = record
best-paused = paused
reset-title = Reset best times
reset-question = Erase the best times of every board? This cannot be undone.

help-title = How to play
help-goal = Open every cell that has no mine. A number tells how many of the eight cells around it hold one. Your first click is always safe.
help-open = Open
help-open-how = Left click.
help-flag = Flag
help-flag-how = Right click to mark a mine.
help-chord = Chord
help-chord-how = Once a number has its flags, click it to open the rest around it. Both buttons, the middle button or Shift + click do the same.
help-new = New
help-new-how = The face, F2 or N.
help-level = Level
help-level-how = 1, 2 or 3.
help-pause = Pause
help-pause-how = P.
help-tap-open-how = Tap a cell.
help-tap-flag-how = Press and hold. The switch at the top swaps the two.
help-tap-chord-how = Once a number has its flags, tap it to open the rest around it.
help-view = View
help-view-how = Drag to move, pinch to zoom.
help-tap-new-how = Tap the face.

about-title = About Minesweeper
about-version = Minesweeper { $version }
about-licence = Free software under the MIT or Apache 2.0 licence, at your choice.
about-credits = Made with Bevy. The typeface is Noto Sans CJK, under the SIL Open Font License.

## Sizes

size-bad-columns = A board has 1 to { $most } columns.
size-bad-rows = A board has 1 to { $most } rows.
size-bad-mines = This board holds 0 to { $most } mines.
size-bad-form = A size is beginner, intermediate, expert or COLUMNSxROWSxMINES, such as 30x16x99.
size-too-big = { $columns } × { $rows } does not fit this screen. The largest board that does is { $most-columns } × { $most-rows }.

## Storage

store-damaged = Some of the saved settings and records were damaged and could not be read. They were set aside unchanged, as { $place }
store-newer = Some of the saved data comes from a newer version of the game. It is left as it is, so this version neither shows nor changes it.
store-not-saving = You can play, but settings and records are not being saved. { $cause }
store-failed = The folder “{ $place }” cannot be written: { $cause }.
store-locked = Another program is holding on to the store.
store-no-folder = There is no home folder. Name another with --data-dir.

## Starting

start-bad-size = Cannot play “{ $size }”. { $cause }
start-no-display = No display was found. Start the game from a desktop session; on Linux, DISPLAY or WAYLAND_DISPLAY must name one that is running.
start-no-graphics = No graphics driver was found. The game needs Vulkan, Metal or DirectX 12; on Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers.
start-no-library = The system library { $library } is missing. On Debian or Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.

file-refused = Cannot open { $file }. { $cause }
file-missing = There is no such file.
file-not-a-file = It is a folder or a device, not a file.
file-unreadable = It cannot be read: { $cause }
file-unknown-kind = A board's name ends in .mbf or .abf.
file-too-short = It is too short to be a board.
file-too-long = It is too long to be a board.
file-wrong-length = It has { $actual } bytes, where its header calls for { $expected }.
file-mine-off-board = The mine at column { $column }, row { $row } (counted from 0) is off the board.
file-mine-repeated = The mine at column { $column }, row { $row } (counted from 0) is listed twice.

## The web

web-storage-off = This browser does not let the page store anything.
web-storage-full = The browser's storage for this site is full.
web-store-damaged = Some of the saved settings and records were damaged and could not be read. They were set aside unchanged in this site's local storage, as { $keys }
web-bad-seed = “{ $seed }” is no seed. A seed is a whole number from 0 to { $most }.
page-title = Minesweeper
page-loading = Loading the game
page-no-webgl = This game needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.
page-no-download = The game could not be downloaded. Check your connection and try again.
page-stopped = The game has stopped. Your saved records are safe.
page-retry = Try again
page-no-script = This game needs JavaScript.
