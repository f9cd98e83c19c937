# In a menu, & stands before the letter that chooses the item.
# Ids that start with web- exist only in the web build, and those with page- only in the page around it.
# A variable that holds a whole number can choose a plural form, even where English only shows it.
# After adding a character that no message had, run scripts/font.

title = Minesweeper
title-practice = Minesweeper (practice)
title-no-guess = Minesweeper (no guessing)
title-fair = Minesweeper (fair)
title-strict = Minesweeper (strict)
title-daily = Minesweeper (daily board)
title-replay = Minesweeper (replay)
title-analysis = Minesweeper (analysis)
title-training = Minesweeper (training)
title-campaign = Minesweeper (campaign)
title-room = Minesweeper (with friends)
title-not-saving = Minesweeper (not saving)
seconds = { $seconds } s
milliseconds = { $time } ms
pixels = { $length } px
verbatim = { $text }
decimal = { $whole }.{ $decimals }
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {" "}
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
between-items = ,{" "}

## Menus

menu-game = &Game
menu-options = &Options
menu-coach = &Coach
menu-help = &Help
switch-open = Open
switch-flag = Flag
item-new = &New
item-beginner = &Beginner
item-intermediate = &Intermediate
item-expert = &Expert
item-choose-game = &Choose a game...
item-today = To&day...
item-friends = Play &with friends...
item-share = &Share
item-files = &Files
item-open = &Open a replay, board or picture...
item-import = &Import replays...
item-save-game = &Save this game...
item-export-history = Export history as &CSV...
item-back-up = &Back up everything...
item-restore = &Restore a backup...
item-history = &History and records...
web-item-home-screen = &Keep records on this device...
item-unfinished = &Unfinished games...
item-watch-this-game = Re&view this game
item-copy-link = Copy board as &link
item-copy-code = Copy board as &code
item-copy-pttacg = Copy board as PTTAC&G link
item-challenge = C&hallenge a friend
item-copy-position = Copy position as &text
item-paste = &Paste a board or screenshot
item-hint = &Hint
item-odds = &Odds of a mine
item-ask-cell = Ask about a &cell
item-draft = &Draft
item-autoplay = &Watch the solver
item-explaining = &Explaining each step
item-slow = &Slow
item-fast = &Fast
item-fastest = F&astest
item-stop = S&top
item-undo = &Undo
item-retry = &Retry this board
item-unlock-aids = Unloc&k the aids
item-learn = &Lessons and puzzles...
item-analysis = &Analysis board
item-analyse-this = &This position
item-analyse-empty = An &empty board
item-analyse-last = The &last one analysed
item-analyse-pasted = &Paste a position or screenshot
item-analyse-file = &Open a .mine file...
item-analyse-total = &Mines and edges...
item-read-picture = Read a &screenshot...
item-pause = &Pause
item-best-times = Best &times...
item-statistics = St&atistics...
item-exit = E&xit
item-settings = &Settings...
item-flag-mode = S&wap open and flag
item-keys = &Keys...
item-zoom-in = Zoom &in
item-zoom-out = Zoom &out
item-fit = &Fit the board
item-full-screen = F&ull screen
item-region-chord = &Open around each number that has its flags
item-region-flag = &Flag the mines that a number proves
item-region-clear = Clear the &marks
item-how-to-play = &How to play
item-about = &About Minesweeper

## Cards

status-not-saving = Not saving
pause-title = Paused
pause-click-or-press = Click the board or press { $key } to go on.
pause-tap = Tap the board to go on.
button-resume = Resume
result-won = You won
result-record = New Record
result-lost = You hit a mine
result-faster = { $time } faster
result-slower = +{ $time }
result-tie = a tie
result-cleared = { $percent }% cleared
result-saved = Saved
result-best = Your best is { $time }
result-streak = { $wins } wins in a row
result-practice = Practice: no record
result-paused = This game was paused, so it does not take the record.
result-streak-ended = That ends a run of { $wins } wins.
result-counting-guesses = Counting your guesses...
result-no-guesses = You took no guess.
result-lost-without-guess = You took no guess before this move.
result-guesses = You took { $guesses ->
        [one] 1 guess. The chance of surviving it
       *[other] { $guesses } guesses. The chance of surviving them all
    } was { $chance }.
result-guesses-ruled = You took { $guesses ->
        [one] 1 guess. In Classic, the chance of surviving it
       *[other] { $guesses } guesses. In Classic, the chance of surviving them all
    } would be { $chance }.
result-slim-chance = under 0.1%
result-unjudged = The board was too tangled to judge { $moves } of your moves.
result-strict = In Strict mode, a needless guess always hits a mine.
result-difficulty = Difficulty: { $grade }{ $steps ->
    [0] {"."}
    [one] , with one hard step, which takes more than two numbers.
   *[other] , with { $steps } hard steps, which take more than two numbers.
}
result-best-speed = This is your best speed: { $figure } 3BV/s.
result-best-efficiency = This is your best efficiency: an IOE of { $figure }.
result-best-no-flags = This is your best time without flags.
result-best-for-bbbv = This is your best time on a board whose 3BV is { $bbbv }.
button-challenge = Challenge a friend
challenge-title = A challenge
challenge-friend = Your friend
challenge-start = { $name } won this board in { $time }.
challenge-how = Start at the ticked cell, and race their bar.
challenge-won = You were faster
challenge-tied = A dead heat
challenge-lost = Your friend was faster
challenge-helped = Cleared, with help
# The game adds the question mark, and then the code.
challenge-invitation = Copy this whole message, open Minesweeper and choose Game > Share > Paste. Can you beat my time
challenge-link-copied = The link is copied. Send it to a friend, who can then race you on this board.
challenge-code-copied = The code is copied. Send it to a friend, who pastes it into the game to race you.
live-title = This game
pace-you = You
pace-best = Your best
pace-to-beat = { $time } to beat
pace-level = Tied
pace-ahead = { $time } ahead
pace-behind = { $time } behind
button-new-game = New game
button-review = Review
button-details = Details
button-all-figures = All figures
button-practise-mistake = Practise your mistake
daily-title = Daily board
daily-first-try = Everyone gets this board on { $date } (UTC), and only your first try sets a time.
daily-again = You have tried the board of { $date }, so this is practice. Clearing it still keeps your streak.
daily-past = This was the board of { $date }. You are playing it late, so it adds nothing to your streak.
daily-cleared = Daily board cleared
daily-late = late
daily-was-late = Played late
daily-practice = practice
daily-streak = { $days ->
    [one] 1 day in a row
   *[other] { $days } days in a row
}
daily-share-title = Minesweeper, daily board of { $date }
button-copy-result = Copy result
toast-result-copied = Your result is copied. It gives nothing away.
known-title = Known board
known-start = This board was shared or played before. Start at the ticked cell, as that game did.
known-no-start = The mines are already laid, so even the first click can hit one.
known-mines-may-move = The mines are already laid, but in this mode they move when a guess calls for it.
known-practice = This game is practice, and sets no record.
ask-practice-title = Go on without a record?
ask-practice = A game with help, such as a hint, the odds or undo, sets no record. Your next game counts again. This is asked only once.
ask-analyse-in-game = During a game, analysing a position counts as help, so this game would set no record.
ask-try-title = Use up today's try?
ask-spend-try = Only your first try at a daily board sets a time. This would make it practice, and no later try can.
ask-end-try = Only your first try at a daily board sets a time. A new game would end it, and no later try can.
ask-give-up-title = Give up your game?
ask-end-waiting = Your own game is still waiting, and this would end it.
ask-end-for-import = Playing that board would end the game that you are playing now.
ask-end-for-retry = Starting this board again would end the game that you are playing now.
ask-end-long = You have played this game for a long time, and a new one would end it.
button-give-up = Give it up

## Today

today-title = Today
today-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
today-in-a-row = in a row.
today-best-run = Your best run is { $days }.
today-untried = It is Intermediate, and no guess is needed. Only your first try sets a time.
today-unfinished = Your first try is not finished yet.
today-tried = Your first try is over, but clearing the board today still counts for your streak.
today-cleared = You cleared it in { $time }.
today-next-in-minutes = The next board comes in { $minutes } min.
today-next-in-hours = The next board comes in { $hours } hours.
today-calendar = Calendar
today-calendar-legend = A filled day is a win, with a star if it took one try and no help. A clock is a late win, and a dot a board not yet cleared.
today-mistakes-due = { $due ->
    [0] None is due
    [one] 1 is due
   *[other] { $due } are due
}
today-mistakes-why = Your avoidable losses come back as puzzles.
today-played = Played today
today-no-games = No games yet
today-practice = { $games ->
    [one] 1 practice game
   *[other] { $games } practice games
}
today-wins = { $wins ->
    [one] 1 win of { $games }
   *[other] { $wins } wins of { $games }
}
today-best = Best on { $level }: { $time }
speed-figure = { $speed } 3BV/s
button-history = History
button-try-again = Try again
date-day = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
date-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
date-weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
speech-previous-month = Previous month
speech-next-month = Next month
speech-begun = begun
speech-cleared = cleared
speech-cleared-late = cleared late
speech-starred = cleared with a star

## Servers

server-ask-address = Its address, such as https://club.example. Leave it empty for none.
server-bad-address = That is no server's address. One looks like https://club.example or http://192.168.1.5:8080.
server-nameless = Player { $number }
server-unreachable = The server { $host } does not answer.
server-not-understood = What answers at { $host } is no Minesweeper server.
refused-update-game = This game is older than the server { $host }. Update the game, or reload its page.
refused-update-server = The server { $host } is older than this game. Ask whoever runs it to update it.
refused-too-much = Too much has come to the server from your network. Try again in a minute.
refused-too-slow = The connection to the server is too slow.
refused-server-full = The server is full. Try again later.
refused-storage = The server cannot save anything just now. Its disk may be full.
refused-name = The server does not allow your name. You can change it in the settings.
refused-unknown-player = The server no longer knows you or your try. Your next try will be as a new player.
refused-no-room = This room is over, or its code is wrong.
refused-room-full = The room has no seat free.
refused-removed = The host has removed you from the room.
refused-seat-taken = You have entered this room in another window or tab. A device has one seat.
refused-too-late = The room has changed meanwhile, so that is no longer possible.
refused-board = A room needs a board with a mine, and with at most { $cells } cells.
refused-no-board = No board of this size that needs no guess was found. Try another number of mines.
refused-time = Your clock and the server's have parted.
refused-too-many-moves = A game on a server can have at most { $moves } moves.
refused-second-try = Another try of yours has been handed in for that day.
refused-not-found = The server no longer has that.
refused-other = The server has refused what the game sent. One of the two may need an update.

## Rooms

room-friends-title = Play with friends
room-no-server = Races and shared boards need a server. Paste a friend's invitation, or run minesweeper-server, which comes with the game, and type its address.
room-ask-invitation = An invitation, a room's code or a server's address
room-not-an-invitation = That is no invitation. One is a link, or a room's code such as K7QD-2M.
room-code-needs-server = A code does not say which server its room is on. Ask for the whole link.
room-join-title = Join this room?
room-join-host = The game will connect to { $host }, which gets your name and your moves.
room-join-leaves = You will leave the room that you are in.
room-keep-server = Keep using this server
room-connecting = Connecting to { $host }...
room-reconnecting = Reconnecting...
room-moves-count = Play on. Your moves are sent when the connection is back.
room-is-left = You are no longer in the room.
room-title = Room
room-name = Room { $code }
room-invite-how = Send this link to your friends. They need no account, and nothing to install.
room-only-local = This link works only on this computer. To invite others, reach the server by this computer's address on the network.
room-game = Game
room-board = Board
room-match = Match
room-first-to = { $wins ->
    [one] One round
   *[other] First to { $wins } wins
}
room-race-rules = Everyone gets the same board, which needs no guess. The fastest wins the round, and a mine puts you out.
room-together-rules = You all clear one board, which needs no guess. A mine ends the game for everyone.
room-host-chooses = The host chooses the game.
room-players = Players
room-host = Host
room-watches = Watching
room-away = Away
room-is-ready = Ready
room-wins = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}
room-needs-two = A round needs two players.
room-waits-for-ready = The round starts when everyone is ready.
room-ask-remove = Remove { $name } from the room? They cannot come back to it.
room-ask-end-round = End the round for everyone? Only a player who has finished can then win it.
room-ask-new-match = This starts a new match, so everyone's wins go back to 0.
room-came = { $name } has joined.
room-went = { $name } has left.
room-you-host = You are the host now.
room-game-changed = The host has changed the game.
room-finished = { $name } has finished in { $time }.
room-round = Round { $number }
room-starts-in = It starts in { $seconds }...
room-out-at = out at { $share }
room-cells = { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}
room-place = { $place ->
    [1] You came first
    [2] You came second
    [3] You came third
   *[other] You came { $place }th
}
room-you-are-out = You are out
room-idle-warning = The others are waiting. Make a move soon, or you are out.
room-out-for-idling = Out after two minutes without a move
room-you-finished = You have finished
room-time-pending = Your time runs until the server has your moves.
room-servers-clock = by the server's clock
room-cleared-together = Cleared together
room-hit-mine = { $name } hit a mine
room-round-ended = The host ended the round
room-you-win-round = You win the round.
room-wins-round = { $name } wins the round.
room-you-win-match = You win the match!
room-wins-match = { $name } wins the match!
room-others-play = The others are still playing. Choose a board to watch it.
room-whose-board = This is { $name }'s board.
room-waits-for = Waiting for { $names }.
room-ready-players = Ready for the next round: { $names }.
room-you-watch = You are watching this round.
room-round-goes-on = A round is under way.
room-still-in = You are still in this room. Its next round takes you back there.
room-was-in = You were in this room on { $host } when the game closed.
ask-give-up-round = You would be out of this round.
toast-invitation-copied = The invitation is copied.
button-paste-invitation = Paste
button-type-it = Type...
button-join = Join
button-join-other = Join another...
button-copy-invitation = Copy invitation
button-leave-room = Leave the room
button-back-to-room = Go back
button-room = Room
button-ready = Ready
button-rematch = Rematch
button-your-name = Your name...
button-only-watch = Only watch
button-start-now = Start now
button-end-round = End the round
button-give-up-round = Give up
button-remove = Remove
button-with-dialog = { $label }...

## The daily ranking

ranking-title = Daily ranking
ranking-today = Today's ranking
ranking-untried = You have one try for the ranking, without aids or a pause. The clock starts when you press Play.
ranking-running = Your try for the ranking has begun, and its clock is running.
ranking-asking = Getting the board from the server...
ranking-offline = You can play the offline daily board instead. It keeps your streak, but is in no ranking.
ranking-empty = Nobody has cleared this day's board.
ranking-your-name = You play as { $name }.
ranking-try-first = You can watch the replays after your own try.
ranking-place-of = You are number { $place } of { $total }.
ranking-wins = { $wins ->
    [one] 1 player has cleared it
   *[other] { $wins } players have cleared it
}
ranking-sending = Sending your try to { $host }...
ranking-kept = Your try is kept, and is sent as soon as it can be.
ranking-counted = You are in the ranking with { $time }.
ranking-place = You are number { $place } in today's ranking, with { $time }.
ranking-try-over = That was your try for the ranking. The Today screen has the replays of the others.
ranking-not-counted = Your try is not in the ranking.
ranking-column-place = Place
ranking-column-name = Name
button-whole-ranking = Show all
button-play-offline = Play offline
button-watch = Watch
speech-previous-day = Previous day
speech-next-day = Next day

## The campaign

campaign-title = Campaign
campaign-stage = { $number }. { $chapter }
campaign-place = Board { $number } of { $boards }
campaign-stars = { $stars ->
    [one] 1 star
   *[other] { $stars } stars
}
campaign-standing = You have cleared { $cleared } of { $boards } boards.
campaign-star-why = One with no slip and no hint earns a star.
campaign-open-ahead = The next three boards are always open.
campaign-rules = No board here needs a guess. If you do guess, it is taken back.
campaign-slip = That was a slip
campaign-taken-back = The move is taken back, so play on.
campaign-cleared = Board { $number } cleared
campaign-star-earned = No slip and no hint: that earns a star.
campaign-with-hint = You had help. Clear it by yourself for a star.
campaign-with-slips = You made { $slips ->
    [one] one slip
   *[other] { $slips } slips
}. A star takes no slip and no hint.
campaign-next-chapter = A new chapter begins: { $chapter }.
campaign-finished = You have cleared every board.
button-all-boards = All boards
button-start-again = Start again
button-next-board = Next board
chapter-one-number = One number
chapter-one-number-idea = A number counts the mines around it. If it touches only that many covered cells, they are mines. Once it has its mines, the rest are safe.
chapter-one-one-idea = Two numbers may need equally many mines, as two 1s do. If all the covered cells of one also touch the other, then the other's further cells are safe.
chapter-one-two-idea = A number may need one mine more than its neighbour, as a 2 beside a 1 does. If it has just one cell that the neighbour lacks, that is a mine.
chapter-walls = Along a wall
chapter-walls-idea = Along a straight wall, 1-2-1 has its mines opposite the 1s, and 1-2-2-1 opposite the 2s. Take the flags away from each number first.
chapter-chains = Long chains
chapter-supposing-idea = Suppose that a cell is a mine, and follow what that forces. If a number breaks, the cell is safe. The Draft tool does the bookkeeping.
chapter-summit = The summit
chapter-summit-idea = These boards need all that you know: groups, chains, the counter, and supposing. Take your time. A safe cell is always there.

## Drafts and questions

draft-title = Draft
draft-how = Click a cell to suppose it safe, or right-click to suppose a mine. Nothing opens.
draft-how-by-touch = Tap a cell to suppose it safe, or hold it to suppose a mine. Nothing opens.
draft-fits = No number is broken so far. That does not prove the draft right.
draft-broken = { $numbers ->
    [one] This breaks a number, so the draft or a flag is wrong.
   *[other] This breaks { $numbers } numbers, so the draft or a flag is wrong.
}
draft-too-many-mines = This has more mines than the counter has left.
draft-too-few-mines = This leaves too few cells for the mines.
button-clear = Clear
ask-cell-title = Ask about a cell
ask-cell-choose = Choose a covered cell.
ask-cell-safe = This cell is safe.
ask-cell-mine = This cell is a mine.
ask-cell-unsettled = Nothing settles this cell yet. Its risk is { $risk }.
ask-cell-too-hard = No proof was found, in a position too tangled to work out in full. The risk is about { $risk }.
ask-cell-goes-on = Choose another cell, or close this card to play on.

## Settings

settings-title = Settings
settings-play = Play
settings-assists = Assists
settings-speed = Speed
settings-look = Look
settings-controls = Controls
settings-sound-and-language = Sound and language
setting-opens-area = First click opens an area
setting-opens-area-why = When this is off, the first click is safe but may show only one number.
setting-question-marks = Question marks
setting-question-marks-why = Flagging a cell a second time marks it with a question mark.
setting-loose-chords = Allow extra flags
setting-loose-chords-why = A number opens its neighbours even if it has more flags than mines.
setting-small-beginner = 8 × 8 Beginner
setting-small-beginner-why = Beginner has the size that the world rankings use, not 9 × 9.
setting-ranked = Ranked rules
setting-ranked-why = Beginner is 8 × 8, the first click may open a single cell, and a number opens its neighbours only with both buttons. Turning this on also locks the aids.
setting-dim-assist = Dim finished numbers
setting-dim-assist-why = A number turns grey once it has nothing left to open or flag. Records count as usual.
setting-flag-assist = Flag by clicking a number
setting-flag-assist-why = If all its covered neighbours must be mines, they get flags. Such games have best times of their own.
setting-chord-assist = Keep opening around numbers
setting-chord-assist-why = Opening around a number carries on through each new number that has its flags. A wrong flag still loses. Such games have best times of their own.
setting-lock-aids = Lock aids and assists
setting-lock-aids-why = Hints, odds, undo and the assists above do nothing, so a stray key cannot spoil a game.
setting-live-figures = Live figures
setting-live-figures-why = A card shows your clicks as you play, and the statistics so far in a replay.
setting-pace-bar = Pace bar
setting-pace-bar-why = A card shows whether you are ahead of your best time on this level.
setting-record-folder = Save each record's replay
setting-record-folder-why = When you break a record, its replay is saved as a file that other programs can play.
setting-record-folder-is = The replays go to { $folder }
name-missing = no name
setting-explain-losses = Explain each loss
setting-explain-losses-why = The coach says whether the mine could have been worked out.
setting-name = Your name
setting-name-why = It goes into your replays, challenges and exported history, and others see it on a server.
setting-server = Server
setting-server-why = It has the rooms for playing with friends, and a daily board with a ranking.
button-enter-name = Enter...
setting-theme = Theme
setting-theme-why = System is light or dark, as your device is.
theme-classic = Classic
theme-light = Light
theme-dark = Dark
theme-system = System
theme-contrast = Contrast
theme-skin = Your skin
setting-cell-size = Cell size
setting-cell-size-why = Automatic fits the board to the window. A board that is too large scrolls.
cell-size-automatic = Automatic
button-smaller = −
button-larger = +
setting-tool-strip = Tool strip
setting-tool-strip-why = Shows the buttons for Hint, Odds, Undo, Pause, Open and Flag.
setting-text-size = Text size
setting-text-size-why = This sizes the menus, dialogs and cards, as far as the screen has room.
setting-motion = Animations
setting-motion-why = Cells move a little as they open, and a record is celebrated.
motion-by-theme = In Light and Dark
motion-full = Always
motion-reduced = Never
setting-negative-counter = Counter goes below zero
setting-negative-counter-why = The mine counter shows when you have more flags than mines.
setting-skin = Skin
setting-skin-why = Play with your own tiles, from a folder of 17 pictures.
button-load = Load...
setting-number-click = Open around a number
setting-number-click-why = A number that has all its flags can open its other neighbours. Both buttons together always do it.
setting-number-tap-why = A number that has all its flags can open its other neighbours.
chord-by-click = One click
chord-by-double-click = Double click
chord-by-no-click = Both buttons
setting-swap-buttons = Swap mouse buttons
setting-swap-buttons-why = On the board, the right button opens and the left one flags.
setting-hold-to-question = Hold for a question mark
setting-hold-to-question-why = Holding the left button on a cell for half a second marks it.
setting-long-press = Long press
setting-long-press-why = This is how long a finger must rest on a cell to flag it.
setting-keys-why = See what each key does, and choose others.
button-change = Change...
setting-sound = Sound
setting-sound-why = Opening, flagging, winning and losing each have a short sound.
sound-off = Off
sound-quiet = Quiet
sound-medium = Medium
sound-loud = Loud
setting-language = Language
setting-language-why = Menus, cards and the coach all use this language.
language-system = Same as the system

## Toasts

toast-next-game = This applies from the next game.
toast-assists-next-game = The assists for flags and chords change from the next game.
toast-start-here = Start at the ticked cell.
toast-aids-locked = Aids are locked. The Coach menu can unlock them.
toast-no-aids = There are no aids in a game on a server.
toast-too-hard-to-rule = This position is too tangled to tell whether that guess was forced.
toast-copied = Copied.
toast-saved = Saved.
toast-no-region = Cells can be selected once the game is running.
toast-region-idle = There is nothing of that kind to do in the selected cells.
toast-no-replay = The replay of that game is not stored, or cannot be read.
toast-copied-live = Copied. It gives the mines away, so this game is now practice.

## Dialogs

button-ok = OK
button-start-game = Play
button-cancel = Cancel
button-continue = Continue
button-reset = Reset...
button-erase = Erase all
button-previous = ‹
button-next = ›
button-fit = Fit
button-unfit = Back
button-keys = Keys...
button-defaults = Reset keys
key-backspace = ←
key-clear = C

custom-columns = Columns
custom-rows = Rows
custom-mines = Mines
custom-density = Mines fill { $percent }% of the cells.
custom-not-a-number = { $field } must be a whole number, and "{ $text }" is not one.

level-beginner = Beginner
level-small-beginner = Beginner 8×8
level-intermediate = Intermediate
level-expert = Expert
level-master = Master
master-why = A Master board never needs a guess, and always has hard steps. With Strict, a guess always hits a mine.
level-custom = Custom
mode-title = Mode
mode-classic = Classic
mode-classic-why = The mines fall at random, so some boards take luck.
mode-no-guess = No guessing
mode-no-guess-why = Every board can be cleared by logic alone.
mode-fair = Fair
mode-fair-why = A guess that you are forced to make is always safe. A needless guess can still hit a mine.
mode-strict = Strict
mode-strict-why = A forced guess is safe, and a needless one always loses.
mode-strict-no-guess = Strict, no guessing
mode-daily = Daily
mode-race = Race
mode-together = Together
mode-density = Density
mode-no-guess-boards = Boards that need no guess
mode-no-guess-boards-why = No guess is ever forced there, so every guess loses.
mode-ruling = This move may be a guess, and is being checked. Your next clicks wait their turn.
grade-title = Difficulty
grade-any = Any
grade-any-why = A board may be easy, medium or hard.
grade-single = Easy
grade-single-why = One number at a time is always enough.
grade-pair = Medium
grade-pair-why = Some moves take two numbers together.
grade-deep = Hard
grade-deep-why = Some moves take several numbers, or the count of mines.

best-title = Best times
best-kind =
    { $level }: { $columns } × { $rows }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
    { $rule }
best-opening = First click opens an area
best-safe = First click is safe, as in ranked play
best-no-guess = No guessing, any difficulty
best-single = No guessing, easy
best-pair = No guessing, medium
best-deep = No guessing, hard
best-flag-assist = Assisted flags
best-chord-assist = Assisted opening
best-both-assists = Assisted flags and opening
best-daily =
    Daily boards
    First tries, the latest first
best-daily-assisted =
    Daily boards with assists
    Only the first try is listed
best-lost = lost
best-abandoned = given up
best-vacant = –
best-record = record
best-paused = paused
best-imported = imported
reset-title = Reset best times
reset-question = Erase the best times of every level and mode? Only an earlier backup can bring them back.
practice-title = Practice

help-title = How to play
help-goal = Open every cell that has no mine. A number tells how many of the eight cells around it hold one. Your first click is always safe.
help-open = Open
help-open-how = { $button } click.
help-flag = Flag
help-flag-how = { $button } click to mark a mine.
help-chord = Chord
help-chord-how = Once a number has its flags, click it to open the rest around it. Both buttons, the middle button or Shift + click do the same.
help-hint-how = { $key }, and again for each line of the proof.
help-new = New
help-new-how = The face, or { $key }.
help-left = Left
help-right = Right
help-keys-how = The whole game can be played by keyboard.
help-tap-open-how = Tap a cell.
help-tap-flag-how = Press and hold, then lift. Or choose Flag at the bottom, and then tap.
help-tap-chord-how = Once a number has its flags, tap it to open the rest around it.
help-view = View
help-view-how = Drag to move, pinch to zoom.
help-tap-new-how = Tap the face.

about-title = About Minesweeper
about-version = Minesweeper { $version }
about-licence = Free software under the MIT or Apache 2.0 licence, at your choice.
about-credits = Made with Bevy. The typefaces are Noto Sans CJK and Source Sans, under the SIL Open Font License.

## Sizes

size-bad-columns = A board has 1 to { $most } columns.
size-bad-rows = A board has 1 to { $most } rows.
size-bad-mines = This board holds 0 to { $most } mines.
size-bad-form = A size is beginner, intermediate, expert, master or COLUMNSxROWSxMINES, such as 30x16x99.
size-bad-shape = A size may end in :SHAPE or :SHAPE:wrap. The shapes are { $shapes }.
size-bad-wrap = This shape cannot wrap at this size. It can with { $columns } columns and { $rows } rows.
shape-squares = Squares
shape-hexagons = Hexagons
shape-triangles = Triangles
shape-pentagons = Pentagons
shape-octagons = Octagons
shape-snub = Snub
shape-kites = Kites
shape-florets = Florets
shape-knight = Knight
shape-cross = Cross
shape-wrapped = { $shape }, wrapped
shape-squares-why = A number counts the mines in the eight cells that touch it.
shape-hexagons-why = A number counts the mines in the six cells that touch it.
shape-triangles-why = A number counts the mines in the twelve cells that touch it, even at a corner.
shape-pentagons-why = A number counts the mines in the seven cells that touch it, even at a corner.
shape-octagons-why = A number counts the mines in the cells that touch it: eight for an octagon, and four for a square.
shape-snub-why = A number counts the mines in the cells that touch it, even at a corner: twelve for a square, and nine for a triangle.
shape-kites-why = A number counts the mines in the nine cells that touch it, even at a corner.
shape-florets-why = A number counts the mines in the eight cells that touch it, even at a corner.
shape-knight-why = A number counts the mines in the eight cells that are a knight's move away, and none that touch it.
shape-cross-why = A number counts the mines in the two cells above it, below it, to its left and to its right.
wrap-title = Edges wrap
wrap-why = Opposite edges meet. The faint cells are copies of the far edge.
setting-counted = Mark counted cells
setting-counted-why = Point at a number to see the cells that it counts.
counted-everywhere = Always
counted-on-shapes = On other shapes
counted-where-apart = Knight and Cross

## Storage

store-file-damaged = The file { $file } was damaged, so the game has used the other copy of it.
store-file-missing = The file { $file } was missing, so the game has used the other copy of it.
store-nothing-lost = No result or replay was lost.
store-lost = Results and other entries that are lost: { $entries }. Replays that are lost: { $replays }.
store-both-damaged = Both copies of your records were damaged, so some may be missing. Games that could be read: { $games }.
store-damaged-kept = The damaged file is kept as "{ $place }".
store-old-damaged = What an earlier version stored is damaged, so results may be missing or wrong. It is left as it is. Games that could be read: { $games }.
store-old-results-lost = Up to { $count } results could not be read.
store-old-replays-lost = Replays that could not be read: { $count }.
store-old-games-lost = Unfinished games that could not be read: { $count }.
store-restore-advice = If you have a backup, restore it to bring back what it has.
store-none = The folder "{ $place }" has no data of this game.
store-game-damaged = An unfinished game could not be read. It was set aside unchanged in the store.
store-moves-lost = An unfinished game has lost its latest moves and time, because both copies of them were damaged.
store-unusable-settings = These settings had values that this version does not know, and are back at their defaults: { $names }.
store-newer = Some of the saved data comes from a newer version of the game. It is left as it is, so this version neither shows nor changes it.
store-not-saving = You can play, but settings and records are not being saved. { $cause }
store-failed = The folder "{ $place }" cannot be written: { $cause }.
store-unreadable = The folder "{ $place }" cannot be read: { $cause }.
store-locked = Another program is holding on to the store.
store-no-resume = This game cannot be saved, because storage is full or out of reach. Closing the window would end it.
unfinished-title = Unfinished games
unfinished-waits = Your other game waits under Game > Files > Unfinished games.
unfinished-none = No other game is waiting.
unfinished-why = A game waits here when you close its window or resume another, for as long as you like.
unfinished-page = Page { $page } of { $pages }
unfinished-size = { $columns } × { $rows }
unfinished-daily = Daily { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = Another window has taken that game.
store-no-folder = There is no home folder. Name another with --data-dir.

## Starting

start-bad-size = Cannot play "{ $size }". { $cause }
start-bad-language = The game has no language "{ $tag }". It has { $tags }.
start-bad-messages = This file of messages has a mistake in line { $line }.
start-no-display = No display was found. Start the game from a desktop session; on Linux, DISPLAY or WAYLAND_DISPLAY must name one that is running.
start-no-graphics = The game cannot draw on this machine. This is what it tried:
    { $causes }
    Update the graphics driver. On Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers.
start-no-driver = no driver was found.
start-no-frame = it could not draw to the window. The file log.txt in the data folder has the cause.
start-no-restart = The graphics driver failed ({ $failure }), and the game could not start itself again: { $cause }. Your game is saved.
start-no-library = The system library { $library } is missing. On Debian or Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.

file-refused = Cannot open { $file }. { $cause }
file-missing = There is no such file.
file-not-a-file = It is a folder or a device, not a file.
file-unreadable = It cannot be read: { $cause }
file-unknown-kind = It is not a backup, or a PNG, JPEG or WebP picture. A board's name ends in .mbf, .abf, .board or .txt, a position's in .mine, and a replay's in .avf, .rmv, .mvf, .evf or .rawvf.
file-not-a-replay = Its name does not end in .avf, .rmv, .mvf, .evf or .rawvf.
file-cut = It is cut short.
file-too-long = It is over { $most } MB.
file-misnamed = It is not the kind of file that its name says.
file-version = It is of version { $version } of its format, which this game does not know.
file-other-rules = It was played under rules that change what a click does.
file-bad-event = It has an event of the unknown kind { $code }.
file-bad-header = It has no valid "{ $key }:" line.
file-bad-line = Line { $line } is not a whole row of the board or a whole event.
file-mine-count = It has more or fewer mines than it says.
file-too-big-to-write = This format holds at most 255 columns and 255 rows.
file-needs-squares = { $format } holds only squares that do not wrap. This board's shape is { $shape }.
file-too-long-to-write = This game is too long for a file of this format.
file-not-written = Cannot write { $file }: { $cause }
file-is-store = Cannot write { $file }: it holds the game's own records. Choose another name.
replace-refused = { $file } was not replaced.
replace-other-kind = It is another kind of file than the one that was to be written.
replace-unreadable = It may be a backup with games that the data folder lacks.
replace-fuller = It is a backup with more than the data folder has. Games that would be lost: { $games }. Replays: { $replays }. Lessons and puzzles: { $training }.
replace-fuller-table = It is a table with games or columns that the new one would lack.
replace-same-file = --back-up and --csv name the same file.
replace-by-force = Check the names of the file and the data folder, or add --force to replace it all the same.
replace-other-name = Choose another name, or restore that backup first.
file-stopped = You stopped it, so no file was written or changed.
csv-saved = The history is saved as { $file }. Games: { $games }.
file-no-dialog = The system showed no dialog for files. On Linux, install xdg-desktop-portal or zenity.
save-title = Save this game
save-evf = Replay
save-evf-why = Opens here and in other players' programs.
save-rawvf = Replay as text
save-rawvf-why = For scripts and analysis tools.
save-board = Board only
save-board-why = The mines, without the moves.
button-save-as = Save .{ $extension }
backup-not-one = It is not a backup of this game, or is damaged.
backup-damaged = It is damaged near byte { $position }, so nothing was restored.
backup-newer = It comes from a newer version of the game.
backup-part-too-long = One of its parts is over { $most } MB, so nothing was restored.
backup-too-deep = One of its parts is nested more than { $most } deep, so nothing was restored.
backup-too-many-objects = One of its parts has more than { $most } objects, so nothing was restored.
backup-too-many-values = One of its parts has more than { $most } values, so nothing was restored.
backup-too-many-entries = It has more than { $most } entries or replays, so nothing was restored.
backup-history-too-long = Its history is over { $most } MB without the replays, so nothing was restored.
backup-title = Backing up
backup-play-on = You can play on meanwhile.
backup-saved = The backup is saved as { $file }.
backup-counts = Games: { $games }. Replays: { $replays }.
backup-without-store = The store could not be read, so the backup may have only what this window had in memory.
restore-title = Restoring
restore-done = The restore is done. Games added: { $games }. Replays added: { $replays }.
restore-training = Lessons and puzzles added: { $count }.
restore-unknown-entries =
    { $count ->
        [one] This version does not understand 1 entry, and keeps it untouched for a newer one.
       *[other] This version does not understand { $count } entries, and keeps them untouched for a newer one.
    }
restore-damaged-replays =
    { $count ->
        [one] 1 replay in the backup is damaged, and was left out.
       *[other] { $count } replays in the backup are damaged, and were left out.
    }
restore-unusable-settings =
    { $count ->
        [one] 1 setting has a value that this version does not know, and was left out.
       *[other] { $count } settings have values that this version does not know, and were left out.
    }
restore-damaged-skin = The skin in the backup is damaged, and was left out.
restore-stopped = You stopped the restore. What it had added stays, and restoring the same file again will finish it.
restore-unfinished = The restore could not be finished. { $cause } Restoring the same file again will go on from there.
import-title = Importing
import-progress = File { $done } of { $files }.
import-done = Import
import-players = Imported players
import-players-why = Say whose games count for your records.
import-sources = Import replays
import-sources-why = Add your games from other programs to the history. You can also drop them on the window.
import-folder = A folder
import-folder-why = Every replay in it and in its subfolders.
import-files = Some files
import-files-why = AVF, RMV, MVF, EVF or RAWVF.
button-folder = Folder...
button-files = Files...
import-added = { $games ->
        [one] 1 game was
       *[other] { $games } games were
    } added to the history.
import-repeated = { $games ->
        [one] 1 was
       *[other] { $games } were
    } there already.
import-not-saving = The import has stopped, because nothing can be saved. Once saving works, importing the same files again will finish it.
import-stopped = You stopped the import. Importing the same files again will finish it.
import-skipped = { $files ->
        [one] 1 file was skipped:
       *[other] { $files } files were skipped, such as
    } { $file }. { $cause }
import-no-move = No cell was opened in it.
import-nothing = No replay could be read.
import-whose = Which of these players are you? Only your own games count for records and charts.
button-more-names = More names
import-own = { $games ->
        [one] 1 game, which counts
       *[other] { $games } games, which count
    } as yours
import-not-own = { $games ->
        [one] 1 game, which does
       *[other] { $games } games, which do
    } not count as yours
import-claimed = They count as your own games.
import-not-claimed = To count them as your own, add --as-mine, or choose your name under Game > Files > Import replays.
file-wrong-length = It has { $actual } bytes, where its header calls for { $expected }.
file-mine-off-board = The mine at column { $column }, row { $row } (counted from 0) is off the board.
file-mine-repeated = The mine at column { $column }, row { $row } (counted from 0) is listed twice.

## The web

web-storage-off = This browser does not let the page store anything.
web-storage-full = The browser's storage for this site is full. Nothing has been deleted. Make a backup, and free some space on this device.
web-storage-failed = The browser's storage has failed ({ $cause }). Reloading the page may help.
web-backup-handed-over = Your browser is downloading the backup.
web-risk-title = Keep your records safe
web-risk = This browser may delete your records when space runs short, or if you stay away for a week. A backup keeps them safe.
web-risk-back-up = Back up now
web-home-risk = This browser deletes your records if you stay away for a week. The game keeps them for good if you put it on your Home Screen.
web-home-show-steps = Show me how
web-home-title = Keep your records on this device
web-home-why = An app on the Home Screen keeps its records for good, but starts with none. These steps carry yours over.
web-home-back-up = 1. Tap Back up now. The file goes to Downloads.
web-home-install = 2. Tap the browser's Share button, and then Add to Home Screen.
web-home-restore = 3. Open the game from there, tap Restore a backup, and choose the file.
web-home-empty-title = Played in the browser before?
web-home-empty = This app has records of its own. To bring yours over, make a backup in the browser and restore it here.
web-home-restore-now = Restore a backup
web-bad-seed = "{ $seed }" is no seed. A seed is a whole number from 0 to { $most }.
web-no-language = { $language } could not be downloaded. The game will try again when it next starts.
web-copy-by-hand = Copy this:
web-paste-by-hand = Paste a board's code or link:
web-role-button = button
web-role-field = field
web-role-menu = menu
web-role-dialog = dialog
page-title = Minesweeper
page-description = The classic game, with boards that never need a guess, a coach that teaches, and races with friends.
page-loading = Loading the game
page-no-webgl = This game needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.
page-no-download = The game could not be downloaded. Check your connection and try again.
page-stopped = The game has stopped. Your saved records are safe.
page-retry = Try again
page-no-script = This game needs JavaScript.

## Sharing and dealing

share-too-big = This board is too big to share: its code would be over { $most } characters.
share-pttacg-too-big = This board is too big for a PTTACG link, which holds at most { $most } columns and { $most } rows.
share-not-a-code = That is not the code or link of a board.
share-unknown = That is no board. The game reads its own codes and links, PTTACG links, Tatham ids, .board files, grids of * and dots, MBF in hex, .mine positions, and screenshots.
share-only-a-number = That holds only the number of a game and not its mines, so it cannot be played here.
share-bad-pttacg = The PTTACG link is cut short or mistyped.
share-bad-tatham = The Tatham id is cut short or mistyped.
share-bad-board-file = The .board file is cut short, or its numbers do not fit its mines.
share-bad-row = Line { $line } is not a whole row of the board.
share-bad-hex = These bytes in hex are no MBF board.
share-damaged = The board's code is cut short or mistyped.
share-newer = The board's code comes from a newer version of the game.
share-too-long = That is too long to be a board's code, which has at most { $most } characters.
clipboard-failed = The clipboard cannot be used: { $cause }
deal-title = Dealing
deal-working = Looking for a board that needs no guess...
deal-too-dense = A board without guessing must open an area. From that cell, this one has room for at most { $most } mines.
deal-try-corner = A board without guessing must open an area, and from that cell too little room is left for the mines. A corner would work.
deal-not-found = No board of this size and difficulty was found that needs no guess. Try fewer mines, or choose another difficulty or mode under Game > Choose a game.

## The coach

percent = { $percent }%
button-close = Close
button-why = Why?
button-play = Play it
button-next-line = Next
button-done = Done
button-undo = Undo
button-retry = Retry
button-stop = Stop
coach-thinking = Thinking...
coach-playing = Solver at play
coach-your-move = Your move.
button-hint = Hint
button-next-hint = Next hint
button-odds = Odds
odds-not-yet = The odds show after your first click.
odds-untouched = Each cell without a figure: { $risk }.
odds-all-shown = Every covered cell shows its own odds.
odds-wrong-flags = The numbers disprove { $flags ->
        [one] the flag
       *[other] the { $flags } flags
    } framed in orange.
odds-legend = A figure is the chance of a mine. A tick is safe, and a cross is a mine.

hint-opening = The first click is safe. The ticked cell is a good place for it.
toast-guess-needs-button = This move is a guess. Choose "Play it" to take it.
hint-wrong-flag = The numbers show that the marked flag is wrong.
hint-look = Look at { $numbers }.
hint-look-total = Count the mines that are left, and look at { $numbers }.
hint-look-total-alone = Count the mines that are left.
hint-one-number = this { $number }
hint-several-numbers = the { $numbers ->
        [2] two
        [3] three
        [4] four
       *[other] { $numbers }
    } marked numbers
hint-nothing-provable = No cell can be proved safe.
hint-too-hard = This position is too tangled to work out in full, so these odds are estimates.
hint-only-estimates = No cell is surely safe, as far as this position tells. Its risks are only estimates.
hint-best-guess = The best guess is the ringed cell, with a risk of { $risk }.
hint-guess-is-safe = In this mode, a forced guess is safe.
hint-not-safest = The safest has { $least }, but { $why }.
guess-fifty-fifty = this 50/50 can never be resolved, and taking it now may help elsewhere
guess-look-ahead = this one is likelier to lead to a safe move after it
guess-end-game = this one wins in more of the possible endings

verdict-chord = { $flags ->
        [one] The marked flag was wrong
       *[other] The marked flags were wrong
    }, so the click on the number opened a mine.
verdict-provable = The numbers showed that this cell was a mine.
verdict-needless = This guess had a risk of { $risk }, and was not needed: the ticked { $cells ->
        [one] cell was
       *[other] cells were
    } sure to be safe.
verdict-bad-luck = Bad luck.
verdict-nothing-provable = No cell could be proved safe.
verdict-fifty-fifty = This was a true 50/50, which no other move could ever settle.
verdict-sealed = The outlined cells were sealed off, so no other move could help there.
verdict-best-guess = This was the best guess, with a risk of { $risk }. Well chosen.
verdict-worse-guess = This guess had a risk of { $risk }, and the ringed cell had only { $best }.
verdict-unknown = This guess had a risk of about { $risk }, in a position too tangled to work out in full.

## Proofs
# A line has at most 25 words. It starts in lower case, since "Then" may come before it.
# The command line says the same lines. Where one points at the board, the game fills in a message that starts with
# pictured-, and the command line fills in coordinates. $found is a whole clause, such as "its other cells are safe".

pattern-satisfied = A finished number
pattern-filled = Just enough cells
pattern-one-one = The 1-1 pattern
pattern-one-two = The 1-2 pattern
pattern-two-numbers = Two numbers
pattern-one-two-one = The 1-2-1 pattern
pattern-one-two-two-one = The 1-2-2-1 pattern
pattern-corner = The corner pattern
pattern-group = Several numbers
pattern-chain = A chain
pattern-count = Count the mines
pattern-cases = What if?
walk-premises = First, the mines
walk-place = { $line } of { $lines }
walk-then = then { $line }
mines = { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
more-mines = { $mines ->
        [one] 1 more mine
       *[other] { $mines } more mines
    }
amount-exactly = exactly { $mines }
amount-at-most = at most { $mines }
amount-at-least = at least { $mines }
amount-bare = { $mines }
amount-own-mines = { $mines ->
        [one] its one mine
       *[other] its { $mines } mines
    }
amount-last-mines = { $mines ->
        [one] its last mine
       *[other] its last { $mines } mines
    }
# Cells are counted in words, so that they are not taken for mines or for numbers of the board. $figure is this message.
amount-spelt = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
amount-only-cells = { $count ->
        [0] no cell
        [one] only one cell
       *[other] only { $figure } cells
    }
amount-other-cells = { $count ->
        [one] one other cell
       *[other] { $figure } other cells
    }
# $groups is a list of letters, which these three messages make, and $listed is its length.
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first } and { $last }
walk-many-groups = these { $figure } groups
# $touches is one of the next two messages. A number sees the cells that it counts where they lie apart from it.
walk-touches = touches
walk-sees = sees
walk-reduced = { $number } already { $touches } { $has }, so it acts as a { $needs }.
walk-satisfied = { $number } { $digit ->
        [0] { $touches } no mine
        [one] already has its mine
       *[other] already has all its mines
    }, so { $found }.
walk-filled = { $number } needs { $needs }, and has { $cells } left. So { $found }.
# $letter is the group that the line finds out about. $named is the same, but points at its cells if it is new.
walk-holds-all = { $number } { $touches } { $cells }. Call them { $letter }. They hold { $own }.
walk-holds-rest = { $number } has { $cells } left. Call them { $letter }. They hold { $own }.
walk-holds-again = { $number } has only { $letter } left, so { $letter } holds { $own }.
walk-allows = { $number } { $touches } { $named }. It needs only { $needs }, so { $letter } holds { $holds }.
walk-divides = { $number } must get { $needs } from { $named } and { $others }.
walk-divides-again = { $number } must get { $needs } from { $groups }.
walk-divides-among-groups = { $number } must get { $needs } from { $groups } and { $named }.
walk-divides-among-all = { $number } must get { $needs } from { $groups }, { $named }, and { $others }.
walk-passes = { $groups } { $listed ->
        [one] holds
       *[other] together hold
    } { $given }, which leaves { $holds } for { $letter }.
walk-passes-from-cells = { $others ->
        [one] the other cell holds at most 1 mine
       *[other] the other cells hold at most { $others } mines
    }, which leaves { $holds } for { $letter }.
walk-passes-from-all = { $groups } { $listed ->
        [one] holds
       *[other] together hold
    } { $given }, and the other { $others ->
        [one] cell
       *[other] cells
    } at most { $others }. That leaves { $holds } for { $letter }.
walk-weighs = { $number } needs { $needs }. It { $touches } all of { $groups }, which { $listed ->
        [one] holds
       *[other] together hold
    } { $holds }.
walk-satisfied-by-groups = { $number } gets { $count ->
        [one] the mine that it needs
       *[other] all that it needs
    } from { $groups }, so { $found }.
walk-filled-beyond-groups = { $number } must get { $mines } outside { $groups }, and has { $cells } there. So { $found }.
walk-groups-full = { $number } still needs { $mines }, { $listed ->
        [one] and has only { $groups } left
       *[other] the most that { $groups } can hold
    }. So { $settled }.
walk-groups-full-by-total = that leaves { $mines }, the most that { $groups } can hold. So { $settled }.
walk-groups-capped = any more mines in { $groups } would be too many for { $number }. So { $settled }.
walk-groups-capped-by-total = any more mines in { $groups } would be too many for the board. So { $settled }.
walk-settled = { $groups } { $listed ->
        [one] holds
       *[other] each hold
    } exactly { $each }
walk-all-settled = each holds exactly { $each }
walk-suppose = suppose that { $found }.
walk-suppose-too = suppose also that { $found }.
walk-too-many = but then { $number } { $touches } { $mines }, which is too many.
walk-too-many-in-groups = but that gives { $number } at least { $mines }, which is too many.
walk-too-few = but then { $number } needs { $needs }, and has { $cells } left.
walk-too-few-beyond-groups = but then { $number } must get { $mines } outside { $groups }, and has { $cells } there.
walk-refuted = so what we supposed is impossible, and { $found }.
walk-refuted-within = so the last thing that we supposed is impossible, and { $found }.
walk-likewise = by the same argument, { $found }.
walk-mines-left = { $left ->
        [0] every mine has been found
        [one] 1 mine is left to find
       *[other] { $left } mines are left to find
    }.
walk-groups-hold = together, { $groups } hold { $holds }.
walk-none-left = so { $found }.
walk-total-used-up = { $left ->
        [one] the last mine is
        [2] the last 2 mines are both
       *[other] the last { $left } mines are all
    } in { $groups }, so { $found }.
walk-no-more-cells = there are no more cells than that, so { $found }.
walk-total-fills = the other { $count ->
        [one] mine
       *[other] { $count } mines
    } must lie outside { $groups }, which leaves { $cells }. So { $found }.
walk-total-exceeded = but then the board holds more mines than it should.
walk-total-exceeded-by-groups = but then there are more mines in { $groups } than are left.
walk-total-unmet = but the board has { $cells } left, which is not enough.
walk-total-unmet-beyond-groups = but then { $mines } must lie outside { $groups }, and the board has { $cells } there.
walk-numbers-and-total = { $numbers } and the mine total
walk-few-layouts = there is no short proof. But only { $layouts ->
        [one] 1 layout of mines fits
       *[other] { $layouts } layouts of mines fit
    } { $clues }.
walk-many-layouts = there is no short proof. One must try every layout of mines that fits { $clues }.
walk-layout = { $shown } is layout { $ordinal }.
walk-layouts-agree = in every layout that fits, { $found }.
# The digit wears the same ring as on the board.
pictured-number = this { $digit }
pictured-numbers = the marked numbers
pictured-covered-cells = { $figure } covered cells
pictured-cells = { $figure } cells
pictured-new-group = the { $figure } cells marked { $letter }
pictured-layout = this
# $are is one of the next two messages.
pictured-are-safe = { $cells ->
        [one] cell is safe
       *[other] cells are safe
    }
pictured-are-mines = { $cells ->
        [one] cell is a mine
       *[other] cells are mines
    }
pictured-covered = its covered { $are }
pictured-other = its other { $are }
pictured-dashed = the dashed { $are }
pictured-newly-dashed = the newly dashed { $are }
pictured-newly-marked = the newly marked { $are }
pictured-ticked = the ticked { $are }
pictured-crossed = the crossed { $are }
pictured-ticked-and-crossed = a tick is safe and a cross is a mine
pictured-last-cells = { $cells ->
        [one] that cell is a mine
        [2] both are mines
       *[other] all are mines
    }
pictured-all-others = every other covered cell is safe
pictured-each = each is a mine

## The analysis board

analysis-title = Analysis
analysis-size-title = Size, shape and mines
analysis-ask = Ask why
analysis-how-to-ask = Choose a cell to see why, or pick a tile to edit with.
analysis-how-to-edit = Each cell that you choose gets this tile. The ? tile asks why.
analysis-proved = { $safe ->
        [one] 1 cell is
       *[other] { $safe } cells are
    } safe{ $mines ->
        [0] {""}
        [one] , and 1 is a mine
       *[other] , and { $mines } are mines
    }.
analysis-cleared = Every safe cell is open.
analysis-not-proved = Only a cell with a tick or a cross has a proof.
analysis-cannot-draw = This position is too tangled to lay mines for, so it cannot be played.
button-size = Size...
misfit-too-great = The marked number ({ $place }) has too few covered cells around it.
misfit-conflict = { $numbers ->
        [one] No layout of mines fits the marked number
       *[other] The { $numbers } marked numbers cannot all be right
    } ({ $place }).
misfit-too-few-mines = These numbers need a total of at least { $least }. Is the total right?
misfit-too-many-mines = This board has room for a total of at most { $most }. Is the total right?
misfit-total = No layout fits both these numbers and this many mines. Is the total right?
total-title = Mines and edges
total-mines = Mines in all
total-how = Leave it empty if you do not know. Most games count only the mines left, so add the flags to their counter.
total-goes-on = The board may go on beyond these edges:
total-unknown = The total of mines is unknown, so the odds are estimates.
total-cut = The board may go on ({ $edges }), so the numbers at the cut prove nothing.
total-edges = { $first }, { $next }
total-offer = Does it have { $mines } mines in all?
total-known = { $mines ->
    [one] It has 1 mine in all.
   *[other] It has { $mines } mines in all.
}
button-set-total = Mines...
button-yes = Yes
edge-left = left
edge-right = right
edge-top = top
edge-bottom = bottom

## Screenshots

picture-reading = Reading the picture...
picture-title = Your picture
picture-size = { $columns } × { $rows } cells.
picture-doubts = { $cells ->
    [one] One was hard to read, and is framed.
   *[other] { $cells } were hard to read, and are framed.
}
picture-how-to-correct = Choose a cell to correct it.
picture-which-tile = Pick the tile that the cell in the blue frame should show.
picture-also-mended = { $cells ->
    [one] One more cell looked the same, and is mended too.
   *[other] { $cells } more cells looked the same, and are mended too.
}
picture-still-doubts = This proof trusts the framed cells, which may be misread.
picture-misfit = Something is wrong here, so compare it with the picture.
picture-cut-proves-nothing = No cell of this part is surely safe. Try a picture of the whole board, or say under "Mines..." that this is all of it.
picture-won = This game is over: every safe cell is open.
picture-lost = This game is over, since its mines are showing. They count as covered cells here.
picture-too-large = The picture has { $width } × { $height } pixels. The most is { $millions } million, and { $side } on a side.
picture-damaged = The picture is damaged, or of a kind that cannot be decoded here.
picture-other-kind = It is not a PNG, JPEG or WebP picture.
button-show-picture = Show picture
button-find-safe = Find a safe cell
button-mark-corners = Wrong grid? Mark its corners
button-analyse-freely = Edit it, and see the odds
button-read-board = Read it
corners-title = Mark the board
corners-no-board = No Minesweeper board was found in this picture.
corners-failed = No grid of cells was found between those corners.
corners-how = Mark two opposite corners of the cells. You can drag a mark.
corners-keys = The arrow keys move a mark, finely with Shift. Space changes to the other, and Enter reads the board.
position-no-size = It has no line with the board's size, such as 30x16x99.
position-bad-line = Line { $line } of the position is wrong. { $cause }
position-bad-cell = "{ $found }" stands for no cell. A cell is 0 to 8, H for covered, or F for a flag. Shapes with more neighbours also have 9, and A to C for 10 to 12.
position-bad-row = It has { $found } cells, and the board has { $expected } columns.
position-missing-rows = The position has only { $found } of its { $expected } rows.

## Lessons

training-title = Training
learn-title = Lessons and puzzles
learn-lessons = Lessons
learn-puzzles = Puzzles
learn-progress = Progress
welcome-title = New to the game?
welcome-offer = Learn it in a minute, or just start playing.
button-teach-me = Teach me
button-start = Start
button-again = Again
button-choose = Choose
button-practise = Practise
button-show-me = Show me
button-show-again = Show the proof again
button-your-turn = My turn
button-go-on = Go on
button-next-puzzle = Next
button-next-lesson = Next lesson
button-no-guessing = Play without guessing
button-must-guess = I must guess
button-learn-pattern = Learn this in a lesson
how-by-left-button = click it
how-by-right-button = click it with the right button
how-by-tapping = tap it
how-by-holding = press and hold it, then lift your finger
how-by-key = move to it and press { $key }
first-open-title = Open a cell
first-open = Some cells hide a mine, and you win by opening all the others. The ticked cell is safe, so { $how }.
first-flag-title = Flag a mine
first-flag = A number counts the mines that touch it. This { $number } touches only one covered cell, so that is a mine. To flag that cell, { $how }.
first-read-title = Read a number
first-read = This { $number } already has its mine, so the other cell that it touches is safe. To open that cell, { $how }.
first-chord-title = Open several at once
first-chord = This { $number } has its flag too. Now the number itself opens all its other cells in one go: { $how }.
first-slip = This step asks for another move, so yours was taken back.
first-slip-on-mine = Opening that mine would lose the game, so the move was taken back.
first-win-title = Now win
first-win = Open the remaining safe cells in the same way. The counter at the top left tells how many mines have no flag yet.
first-lost = In a real game that would be the end. Undo the move, and read the numbers again.
first-won = An ordinary board sometimes leaves you to guess. This game also has boards that logic alone can always clear.
lessons-done = You have finished { $done } of { $lessons } lessons.
lesson-numbered = { $place }. { $name }
lesson-next = Next: { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = Lesson finished
lesson-first-game = Your first game
lesson-reduction = Subtract the flags
lesson-fifty-fifty = A true 50/50
lesson-safest-guess = Choose a guess
idea-first-game = Open cells, read a number, flag a mine and win.
idea-filled = When a number touches only as many covered cells as it needs, they are all mines.
idea-satisfied = When a number has all its mines, every other cell around it is safe.
idea-one-one = If every covered cell beside one 1 also touches a second 1, they share one mine. The second 1's other cells are safe.
idea-one-two = A 2 can get only one mine from the cells that it shares with a 1. If it has just one other cell, that is a mine.
idea-reduction = Take a number's flags away from it: a 3 with two flags acts as a 1. Patterns often hide behind flags.
idea-one-two-one = Along a straight wall, 1-2-1 has its mines opposite the two 1s. The cell opposite the 2 is safe.
idea-one-two-two-one = Along a straight wall, 1-2-2-1 has its mines opposite the two 2s. The cells opposite the 1s are safe.
idea-corner = Round a corner, 1-3-1 makes the corner cell a mine, and 2-2-2 makes it safe.
idea-group = Two numbers can each account for some of a third number's mines. Add those up, and see what is left.
idea-chain = What one number says about a few cells can be handed on to the next number, and the next.
idea-cases = Suppose that a cell is a mine, and follow what that forces. If a number breaks, the cell is safe.
idea-count = Near the end, the counter is a clue too. If the numbers use up all the mines that are left, the other cells are safe.
idea-fifty-fifty = Some pairs of cells can never be told apart. Guess one of the two straight away, since waiting cannot help.
idea-safest-guess = When no cell is provably safe, some guesses are still much safer than others.
example-pair = The numbers beside these two cells say that exactly one of them is a mine.
example-one-way = The mine could lie like this, and every number would fit.
example-other-way = It could as well lie the other way round. No cell that you could ever open touches just one of the two.
example-take-it = So waiting cannot help. Guess now: if you survive, the new number may help you elsewhere.
example-odds = These are the odds. A number that spreads one mine over many cells is a better bet than one that packs it into two.
example-safest = The ringed cells are the safest. Always compare the cells beside numbers with those that touch none.

## Puzzles

puzzle-title = Puzzle
puzzles-rated = Rated puzzles
puzzles-rated-why = Patterns of every kind, near your rating of { $rating }. A lucky click counts as a miss.
puzzles-rated-at-first = Patterns of every kind, starting with easy ones. A lucky click counts as a miss.
puzzles-one-pattern = One pattern
puzzles-one-pattern-why = Rated puzzles that all have the same idea.
task-open-safe = Open a cell that the numbers prove safe.
task-open-safe-if-any = Open a cell that is provably safe, if there is one.
task-flag-mine = Flag a cell that must be a mine.
task-fifty-fifty = Two cells here can never be told apart. Open one of them.
task-safest-guess = No cell is provably safe. Open one of the safest.
answer-right = Correct
answer-wrong = Missed
answer-proved = The numbers prove it.
answer-pattern = ({ $pattern })
answer-no-safe-cell = No cell is provably safe here.
answer-good-guess = That was the right guess.
answer-unlucky = That was the right guess, although it hit a mine this time.
answer-lucky = That was luck, since it could have been a mine.
answer-beside-the-point = That cell is safe, but here you are to find a mine.
answer-mine = That was a mine.
answer-unproved-flag = The numbers do not prove a mine there.
answer-overlooked = A cell can be proved safe.
answer-not-the-pair = The 50/50 is in the two ringed cells.
answer-not-the-safest = The ringed cells were safer.
rating-yours = your rating
rating-change = { $change } · difficulty { $puzzle }
rating-provisional = puzzles tried for your first rating
rating-unchanged = With a hint, this puzzle is not rated.
rush-title = Rush
rush-why = Solve as many as you can in three minutes. They get harder, and the third miss ends it.
rush-record = Your record is { $solved }.
rush-record-before = Your best before this was { $solved }.
rush-standing = solved · { $misses } of { $allowed } misses
rush-over = The rush is over
rush-solved = { $solved ->
        [one] puzzle solved
       *[other] puzzles solved
    }
rush-out-of-time = Time is up.
rush-out-of-misses = That was your third miss.
button-retry-misses = Try your misses again
mistakes-title = Your mistakes
mistakes-why = Your avoidable losses, needless guesses and missed puzzles come back until you master them.
mistakes-none = You have none yet.
mistakes-searching = Your latest games are being searched.
mistakes-counts = Due now: { $due }. Later: { $later }. Mastered: { $mastered }.
mistakes-in-minutes = The next is due in { $minutes } min.
mistakes-in-hours = The next is due in { $hours } hours.
mistakes-full = New games add none until you master some.
mistakes-left = { $due ->
        [0] No more are due for now.
        [one] 1 is due.
       *[other] { $due } are due.
    }
mistake-from-puzzle = You missed this puzzle before.
mistake-from-loss = You lost a game here.
mistake-from-guess = You guessed in a game that had this position.
mistake-from-marked-guess = In a game, you guessed the marked cell.
button-dismiss = Dismiss
ask-dismiss = This mistake would never come back as a puzzle.
progress-none = Solve a few, and this page shows your rating and how each pattern goes.
progress-provisional = It is still provisional.
progress-rating = Your rating is { $rating } after { $puzzles ->
        [one] 1 puzzle
       *[other] { $puzzles } puzzles
    }.
progress-weakest = This is your weakest pattern.
progress-pattern = Pattern
progress-solved = Solved
progress-time = Usual time
progress-share = { $solved } of { $tries } ({ $percent }%)
progress-no-safe-cell = No safe cell
progress-how-rated = A puzzle's rating is estimated from its proof, and not from other players' results.
button-quiz = Find the better moves yourself
quiz-title = Find a better move
quiz-guess = The next move was a needless guess. Open a cell that is provably safe instead.
quiz-mine = The next move opened a mine that could be found. Flag it, or open a provably safe cell.
quiz-other-mine = That is a mine too, but not the one that was hit.
quiz-right = Correct, your move is proved. The game went on in the blue frame.
quiz-wrong = The cell that you chose could be a mine too. The game went on in the blue frame.

## Statistics

figures-title = Statistics
figures-values = Figures
figures-meanings = Meanings
figure-time = Time
meaning-time = From the first click to the end.
figure-bbbv = 3BV
meaning-bbbv = How many clicks the board needs without flags. The first figure counts those that were made.
figure-speed = 3BV/s
meaning-speed = Your speed: needed clicks done each second.
figure-clicks = Clicks
meaning-clicks = Left clicks + right clicks + clicks that open around a number.
figure-ioe = IOE
meaning-ioe = Your efficiency: needed clicks done for each of your clicks.
figure-zini = ZiNi
figure-fewest = Fewest clicks
figure-at-most = at most { $clicks }
figure-cleared = Cleared
figure-click-rate = Clicks a second
button-watch-fewest = Watch the fewest clicks
meaning-zini = A quick estimate of the fewest clicks, which other programs use too.
meaning-fewest = The fewest clicks that can clear this board, with flags and chords.
figure-effective = Effective
meaning-effective = Your clicks that opened a cell or flagged a mine.
figure-correctness = Correctness
meaning-correctness = The share of your clicks that were effective.
figure-throughput = Throughput
meaning-throughput = Needed clicks done for each effective click.
figure-estimate = Estimate
meaning-estimate = The time that the whole board takes at this pace.
figure-rqp = RQP
meaning-rqp = The time divided by your speed. Lower is better.
figure-stnb = STNB
meaning-stnb = A score that compares games of the three ranked levels.
figure-openings = Openings
meaning-openings = Areas that open all at once.
figure-islands = Islands
meaning-islands = Groups of numbers that touch no such area.
figure-path = Path
meaning-path = How far the pointer moved, in pixels of a board whose cells are 16 wide.

## History and replays

history-title = History
button-back-to-game = ‹ Back
history-games = Games
history-charts = Charts
history-records = Records
history-played = Played
history-flags = Flags
history-with-flags = Flags
history-no-flags = No flags
history-named = { $name } { $value }
history-no-date = no date
history-assisted = assisted
history-imported = Imported
history-imported-from = Imported: { $name }
history-won = Won
history-games-won = Won
history-won-here = Won, without imports
history-restarts = { $restarts } { $restarts ->
        [one] restart
       *[other] restarts
    }
history-scope = These figures are for { $kind }.
history-legend = Gold rows are records, and grey ones do not count
history-meaning-bbbv = 3BV is how many clicks a board needs without flags
history-meaning-speed = 3BV/s is how many needed clicks you made each second
history-meaning-ioe = IOE is the needed clicks divided by the clicks you made
history-lost = Lost
history-lost-at = Lost at { $percent }%
history-wins-and-losses = Wins and losses
history-best-time = Best time, { $level }
history-recent-mean = { $wins ->
        [one] Last win
       *[other] Mean of the last { $wins } wins
    }
history-won-of = { $wins } of { $games }
history-streak = Wins in a row
history-streak-now = { $now }, best { $best }
history-nothing-yet = Your games will be listed here. Game > Files can import replays from other programs.
history-no-charts = The charts appear after two games on one level. Practice does not count.
record-heading = Record
record-value = Best
record-time = Time
record-speed = Speed (3BV/s)
record-efficiency = Efficiency (IOE)
record-no-flags = Time without flags
record-for-bbbv = Time with a 3BV of { $bbbv }
record-none = Your first win will set the first records. Practice games do not count.
history-level = Level
history-mode = Mode
history-result = Result
history-order = Sort
history-any-level = All levels
history-any-mode = All modes
history-any-result = All results
history-wins = Wins
history-losses = Losses
history-given-up = Given up
history-unknown =
    { $count ->
        [one] 1 more entry is kept for a newer version of the game.
       *[other] { $count } more entries are kept for a newer version of the game.
    }
history-empty = No game fits these filters.
history-count = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
chart-times = Winning times, { $level }
chart-spread = Wins by time
chart-mean = mean of { $wins }
chart-record = record
chart-bar = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $from } to { $to }
chart-win-rate = Win rate, last { $games } games
chart-speed = 3BV/s of wins, { $level }
history-speed = Speed
history-time-went = { $games ->
    [one] Where the time went in your last game that was not practice
   *[other] Where the time went in your last { $games } games
}
history-no-hesitations = No pattern held you up for long.
history-pattern-cost = { $count ->
    [one] It cost you { $time } in one hesitation.
   *[other] It cost you { $time } in { $count } hesitations.
}
button-run = Play
button-pause = Pause
button-speed = Speed
button-next-mark = Next mark
button-from-here = Play from here
replay-title = Replay
replay-time = { $time } / { $total } s
replay-speed = { $speed }×
replay-by = Played by { $player }
replay-solution = This solution knows where the mines are, and uses each flag only where it saves clicks.
replay-needless = Needless risks: { $count }
replay-forced = Forced guesses: { $count }
replay-wrong-flags = Wrong flags: { $count }
replay-hesitations = Moves that took long: { $count }
replay-wait = You took { $time } over this move.
replay-sight = The pattern that led there was "{ $pattern }".
button-practise-pattern = Practise this pattern
replay-no-marks = No guess and no wrong flag.
replay-reviewing = Looking for guesses and wrong flags...
viewer-unproved-flag = This flag is on a safe cell, and the numbers did not prove it either way.

## Keys

keys-title = Keys
keys-board = On the board
keys-game = The game
keys-coach = The coach
keys-view = The view
keys-fixed = Always the same
keys-choose = Choose a key to change it.
keys-press = Press a key for "{ $usage }". Delete leaves none; Esc cancels.
keys-reserved = That key is not free to use. Press another, or Esc.
keys-taken = { $key } no longer means "{ $usage }".
keys-are-reset = Every key has its usual meaning.
keys-menus = Menus
keys-menus-how = F10 or Alt, then the arrows or a letter.
keys-dialogs = Dialogs and cards
keys-dialogs-how = Tab, Enter and Esc; ← and → turn a dialog's pages.
keys-pan = Pan
keys-pan-how = Shift + a direction, Space + drag, or the wheel.
keys-zoom = Zoom
keys-zoom-how = Ctrl + the wheel.
keys-region = Select
keys-region-how = Ctrl + drag marks many cells to act on at once; on a Mac, Cmd + drag.
keys-replay = Replay
keys-replay-how = Space plays, ← and → step, S lists the speeds, M goes to the next mark, and Enter takes over.
keys-proof = Proofs
keys-proof-how = The hint's key shows the next line, and Backspace the one before.
keys-analysis-how = 0 to 8 and Backspace pick a tile and put it at the cursor. Q picks the tile that asks why.
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Space
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = none
waiting = ...
usage-up = Up
usage-down = Down
usage-left = Left
usage-right = Right
usage-region = Select many cells
usage-swap = Swap open and flag
usage-status = Tell mines and time
usage-keys = This list of keys
usage-zoom-in = Zoom in
usage-zoom-out = Zoom out
usage-full-screen = Full screen

## Skins

skin-refused = { $folder } is no skin, so the theme stays as it is. { $cause }
skin-missing = These tiles are missing: { $tiles }.
skin-not-a-picture = { $tile } is not a whole PNG or BMP picture.
skin-too-large = { $tile } is over { $most } pixels a side.
skin-not-square = { $tile } is { $width } × { $height } pixels, and a tile is square.
skin-odd-size = The tile { $tile } is { $side } pixels a side, and the others are { $usual }.
skin-not-kept = The skin will last only until the game is closed, for no copy of it can be saved: { $cause }.
skin-gone = The saved copy of your skin is missing or damaged, so the theme is Classic. Load the skin again to get it back.

## For screen readers

speech-board = Minesweeper board. Columns: { $columns }. Rows: { $rows }. Mines: { $mines }. F10 opens the menus, and F1 the help.
speech-shape = Shape: { $shape }.
speech-place = row { $row }, column { $column }
speech-cell = { $tile }, { $place }.
speech-above = Above: { $cells }.
speech-left = Left: { $cells }.
speech-right = Right: { $cells }.
speech-below = Below: { $cells }.
tile-empty = empty
tile-covered = covered
tile-flag = flag
tile-question = question mark
tile-mine = mine
tile-exploded = exploded mine
tile-wrong-flag = wrong flag
tile-proved-safe = proved safe
tile-proved-mine = proved mine
tile-risk = { $percent }% risk
tile-estimate = about { $percent }% risk
speech-opened-one = Opened: { $tile }.
speech-opened = Opened { $cells } cells.
speech-flagged = Flagged. Mines left: { $left }.
speech-questioned = Question mark. Mines left: { $left }.
speech-unmarked = Unmarked. Mines left: { $left }.
speech-undone = Undone. Mines left: { $left }.
speech-nothing = Nothing changed.
speech-resumed = Resumed
speech-status = Mines left: { $left }. Seconds: { $seconds }.
speech-status-unknown = The number of mines left is unknown.
speech-number-at = { $digit } at { $place }
lit-numbers = Marked numbers: { $places }.
lit-outline = Outlined: { $places }.
lit-group = Group { $letter }: { $places }.
lit-supposed-mines = Dashed, as a mine: { $places }.
lit-supposed-safe = Dashed, as safe: { $places }.
lit-played = Opened next: { $places }.
lit-impossible = Cannot be right: { $places }.
lit-satisfied = Satisfied numbers: { $places }.
lit-doubtful = Hard to read: { $places }.
lit-safe = Ticked: { $places }.
lit-mines = Crossed: { $places }.
lit-guess = Ringed: { $places }.
lit-wrong-flags = Wrong flags: { $places }.
speech-region = { $columns } by { $rows } cells selected
speech-ticked = ticked
speech-on = on
speech-off = off
speech-list = opens a list
speech-question = Enter means "{ $answer }", and Escape cancels.
speech-step-back = Step back
speech-step-forward = Step forward
speech-smaller = Smaller
speech-larger = Larger
speech-unavailable = unavailable
speech-submenu = submenu
speech-previous-page = Previous page
speech-next-page = Next page
