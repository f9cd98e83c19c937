# This text is model-written. CONTRIBUTING.md says how to correct it.

title = 지뢰 찾기
title-practice = 지뢰 찾기 (연습)
title-no-guess = 지뢰 찾기 (찍기 없음)
title-fair = 지뢰 찾기 (공정)
title-strict = 지뢰 찾기 (엄격)
title-daily = 지뢰 찾기 (일일 보드)
title-replay = 지뢰 찾기 (리플레이)
title-analysis = 지뢰 찾기 (분석)
title-training = 지뢰 찾기 (훈련)
title-campaign = 지뢰 찾기 (캠페인)
title-room = 지뢰 찾기 (친구와 함께)
title-not-saving = 지뢰 찾기 (저장 안 됨)
seconds = { $seconds }초
milliseconds = { $time }ms
pixels = { $length }px
verbatim = { $text }
decimal = { $whole }.{ $decimals }
date = { $year }. { $month }. { $day }.
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {" "}
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
between-items = ,{" "}

## Menus

menu-game = 게임
menu-options = 옵션
menu-coach = 코치
menu-help = 도움말
switch-open = 열기
switch-flag = 깃발
item-new = 새 게임(&N)
item-beginner = 초급(&B)
item-intermediate = 중급(&I)
item-expert = 고급(&E)
item-choose-game = 게임 선택(&C)...
item-today = 오늘(&D)...
item-friends = 친구와 플레이(&W)...
item-share = 공유(&S)
item-files = 파일(&F)
item-open = 리플레이, 보드, 이미지 열기(&O)...
item-import = 리플레이 가져오기(&I)...
item-save-game = 이 게임 저장(&S)...
item-export-history = 전적을 CSV로 내보내기(&C)...
item-back-up = 전체 백업(&B)...
item-restore = 백업 복원(&R)...
item-history = 전적과 기록(&H)...
web-item-home-screen = 이 기기에 기록 보관(&K)...
item-unfinished = 중단한 게임(&U)...
item-watch-this-game = 이 게임 복기(&V)
item-copy-link = 보드 링크 복사(&L)
item-copy-code = 보드 코드 복사(&C)
item-copy-pttacg = PTTACG 링크 복사(&G)
item-challenge = 친구에게 도전장 보내기(&H)
item-copy-position = 국면을 텍스트로 복사(&T)
item-paste = 보드나 스크린샷 붙여넣기(&P)
item-hint = 힌트(&H)
item-odds = 지뢰 확률(&O)
item-ask-cell = 칸 물어보기(&C)
item-draft = 가정(&D)
item-autoplay = 자동 풀이 보기(&W)
item-explaining = 한 수씩 설명(&E)
item-slow = 느리게(&S)
item-fast = 빠르게(&F)
item-fastest = 가장 빠르게(&A)
item-stop = 중지(&T)
item-undo = 무르기(&U)
item-retry = 이 보드 다시 하기(&R)
item-unlock-aids = 도움 기능 잠금 해제(&K)
item-learn = 레슨과 퍼즐(&L)...
item-analysis = 분석 보드(&A)
item-analyse-this = 현재 국면(&T)
item-analyse-empty = 빈 보드(&E)
item-analyse-last = 마지막으로 분석한 국면(&L)
item-analyse-pasted = 국면이나 스크린샷 붙여넣기(&P)
item-analyse-file = .mine 파일 열기(&O)...
item-analyse-total = 지뢰 수와 가장자리(&M)...
item-read-picture = 스크린샷 읽기(&S)...
item-pause = 일시 정지(&P)
item-best-times = 최고 기록(&T)...
item-statistics = 통계(&A)...
item-exit = 끝내기(&X)
item-settings = 설정(&S)...
item-flag-mode = 열기와 깃발 바꾸기(&W)
item-keys = 단축키(&K)...
item-zoom-in = 확대(&I)
item-zoom-out = 축소(&O)
item-fit = 보드 전체 보기(&F)
item-full-screen = 전체 화면(&U)
item-region-chord = 깃발을 다 꽂은 숫자의 주변 열기(&O)
item-region-flag = 숫자로 확정된 지뢰에 깃발 꽂기(&F)
item-region-clear = 표시 지우기(&M)
item-how-to-play = 게임 방법(&H)
item-about = 지뢰 찾기 정보(&A)

## Cards

status-not-saving = 저장 안 됨
pause-title = 일시 정지
pause-click-or-press = 계속하려면 보드를 클릭하거나 { $key } 키를 누르세요.
pause-tap = 계속하려면 보드를 탭하세요.
button-resume = 이어 하기
result-won = 승리
result-record = 신기록
result-lost = 지뢰를 밟았습니다
result-faster = { $time } 단축
result-slower = +{ $time }
result-tie = 동률
result-cleared = { $percent }% 클리어
result-saved = 저장됨
result-best = 최고 기록 { $time }
result-streak = { $wins }연승
result-practice = 연습: 기록 없음
result-paused = 일시 정지한 게임이라 신기록으로 인정되지 않습니다.
result-streak-ended = { $wins }연승이 끝났습니다.
result-counting-guesses = 찍은 횟수를 세는 중...
result-no-guesses = 한 번도 찍지 않았습니다.
result-lost-without-guess = 이 수 전까지는 한 번도 찍지 않았습니다.
result-guesses = { $guesses }번 찍었습니다. 끝까지 살아남을 확률은 { $chance }입니다.
result-guesses-ruled = { $guesses }번 찍었습니다. 클래식이라면 끝까지 살아남을 확률은 { $chance }입니다.
result-slim-chance = 0.1% 미만
result-unjudged = 보드가 너무 복잡해서 { $moves }개의 수는 판정하지 못했습니다.
result-strict = 엄격 모드에서는 불필요하게 찍으면 항상 지뢰를 밟습니다.
result-difficulty = 난이도: { $grade }{ $steps ->
        [0] {"."}
       *[other] . 숫자를 셋 이상 봐야 하는 고비가 { $steps }번 있습니다.
    }
result-best-speed = 속도 최고 기록입니다: { $figure } 3BV/s.
result-best-efficiency = 효율 최고 기록입니다: IOE { $figure }.
result-best-no-flags = 깃발 없이 세운 최고 기록입니다.
result-best-for-bbbv = 3BV가 { $bbbv }인 보드의 최고 기록입니다.
button-challenge = 도전장 보내기
challenge-title = 도전장
challenge-friend = 친구
challenge-start = { $name } 님이 이 보드를 { $time } 만에 클리어했습니다.
challenge-how = 체크 표시된 칸에서 시작해 상대의 막대와 겨뤄 보세요.
challenge-won = 내가 더 빨랐습니다
challenge-tied = 무승부
challenge-lost = 친구가 더 빨랐습니다
challenge-helped = 도움을 받아 클리어
challenge-invitation = 이 메시지 전체를 복사하고 지뢰 찾기에서 게임 > 공유 > 붙여넣기를 선택하세요. 제 기록을 깰 수 있을까요
challenge-link-copied = 링크를 복사했습니다. 친구에게 보내면 이 보드에서 기록을 겨룰 수 있습니다.
challenge-code-copied = 코드를 복사했습니다. 친구가 받아서 게임에 붙여넣으면 기록을 겨룰 수 있습니다.
live-title = 이번 게임
pace-you = 나
pace-best = 최고 기록
pace-to-beat = 목표 { $time }
pace-level = 동률
pace-ahead = { $time } 앞섬
pace-behind = { $time } 뒤처짐
button-new-game = 새 게임
button-review = 복기
button-details = 자세히
button-all-figures = 모든 수치
button-practise-mistake = 오답 연습
daily-title = 일일 보드
daily-first-try = { $date }(UTC)에 모두가 받는 보드입니다. 첫 도전만 시간이 기록됩니다.
daily-again = { $date } 보드는 이미 도전했으므로 이번은 연습입니다. 클리어하면 연속 기록은 이어집니다.
daily-past = { $date } 보드입니다. 날짜가 지나서 연속 기록에는 들어가지 않습니다.
daily-cleared = 일일 보드 클리어
daily-late = 지각
daily-was-late = 지각 플레이
daily-practice = 연습
daily-streak = { $days }일 연속
daily-share-title = 지뢰 찾기 { $date } 일일 보드
button-copy-result = 결과 복사
toast-result-copied = 결과를 복사했습니다. 스포일러는 없습니다.
known-title = 알려진 보드
known-start = 공유되었거나 플레이한 적이 있는 보드입니다. 그 게임처럼 체크 표시된 칸에서 시작하세요.
known-no-start = 지뢰가 이미 놓여 있어 첫 클릭에도 밟을 수 있습니다.
known-mines-may-move = 지뢰가 이미 놓여 있지만, 이 모드에서는 찍을 때 지뢰가 옮겨질 수 있습니다.
known-practice = 이 게임은 연습이므로 기록으로 인정되지 않습니다.
ask-practice-title = 기록 없이 계속할까요?
ask-practice = 힌트, 확률, 무르기 같은 도움을 받은 게임은 기록으로 인정되지 않습니다. 다음 게임부터는 다시 인정됩니다. 이번 한 번만 묻습니다.
ask-analyse-in-game = 지금 분석하면 도움으로 간주되어 진행 중인 게임은 기록으로 인정되지 않습니다.
ask-try-title = 오늘의 도전 기회를 쓸까요?
ask-spend-try = 일일 보드는 첫 도전만 시간이 기록됩니다. 계속하면 연습이 되고, 다시 도전해도 기록되지 않습니다.
ask-end-try = 일일 보드는 첫 도전만 시간이 기록됩니다. 새 게임을 시작하면 도전이 끝나고, 다시 도전해도 기록되지 않습니다.
ask-give-up-title = 게임을 포기할까요?
ask-end-waiting = 하던 게임이 남아 있습니다. 계속하면 그 게임은 끝납니다.
ask-end-for-import = 그 보드를 시작하면 지금 하는 게임은 끝납니다.
ask-end-for-retry = 이 보드를 다시 시작하면 지금 하는 게임은 끝납니다.
ask-end-long = 오래 진행한 게임입니다. 새 게임을 시작하면 이 게임은 끝납니다.
button-give-up = 포기

## Today

today-title = 오늘
today-days = { $days }일
today-in-a-row = 연속으로 클리어했습니다.
today-best-run = 최장 기록은 { $days }일입니다.
today-untried = 찍을 필요가 없는 중급 보드입니다. 첫 도전만 시간이 기록됩니다.
today-unfinished = 첫 도전이 아직 끝나지 않았습니다.
today-tried = 첫 도전은 끝났지만 오늘 안에 클리어하면 연속 기록에 들어갑니다.
today-cleared = { $time } 만에 클리어했습니다.
today-next-in-minutes = 다음 보드는 { $minutes }분 뒤에 나옵니다.
today-next-in-hours = 다음 보드는 { $hours }시간 뒤에 나옵니다.
today-calendar = 달력
today-calendar-legend = 색칠된 날은 클리어, 별은 도움 없이 한 번에 클리어한 날입니다. 시계는 지각 클리어, 점은 아직 클리어하지 못한 보드입니다.
today-mistakes-due = { $due ->
        [0] 복습할 문제 없음
       *[other] 복습할 문제 { $due }개
    }
today-mistakes-why = 피할 수 있었던 패배가 퍼즐로 다시 나옵니다.
today-played = 오늘의 플레이
today-no-games = 아직 없음
today-practice = 연습 { $games }판
today-wins = { $games }전 { $wins }승
today-best = { $level } 최고: { $time }
speed-figure = { $speed } 3BV/s
button-history = 전적
button-try-again = 다시 도전
date-day = { $month }월 { $day }일
date-month = { $year }년 { $month }월
date-weekday = { $day ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
speech-previous-month = 이전 달
speech-next-month = 다음 달
speech-begun = 시작함
speech-cleared = 클리어
speech-cleared-late = 지각 클리어
speech-starred = 별을 받고 클리어

## Servers

server-ask-address = 서버 주소(예: https://club.example). 쓰지 않으려면 비워 두세요.
server-bad-address = 서버 주소가 아닙니다. https://club.example 또는 http://192.168.1.5:8080 형식으로 입력하세요.
server-nameless = 플레이어 { $number }
server-unreachable = { $host } 서버가 응답하지 않습니다.
server-not-understood = { $host } 주소는 지뢰 찾기 서버가 아닙니다.
refused-update-game = 이 게임이 { $host } 서버보다 오래된 버전입니다. 게임을 업데이트하거나 페이지를 새로 고치세요.
refused-update-server = { $host } 서버가 이 게임보다 오래된 버전입니다. 운영자에게 업데이트를 요청하세요.
refused-too-much = 사용 중인 네트워크에서 서버로 보낸 요청이 너무 많습니다. 1분 뒤에 다시 시도하세요.
refused-too-slow = 서버 연결이 너무 느립니다.
refused-server-full = 서버가 가득 찼습니다. 나중에 다시 시도하세요.
refused-storage = 지금은 서버에 아무것도 저장할 수 없습니다. 디스크가 가득 찼을 수 있습니다.
refused-name = 서버에서 허용하지 않는 이름입니다. 설정에서 바꿀 수 있습니다.
refused-unknown-player = 서버에 플레이어나 도전 정보가 남아 있지 않습니다. 다음에는 새 플레이어로 도전합니다.
refused-no-room = 방이 닫혔거나 코드가 틀렸습니다.
refused-room-full = 방에 빈자리가 없습니다.
refused-removed = 방장이 방에서 내보냈습니다.
refused-seat-taken = 다른 창이나 탭에서 이 방에 들어왔습니다. 자리는 기기마다 하나입니다.
refused-too-late = 그사이 방 상태가 바뀌어 이제는 할 수 없습니다.
refused-board = 방의 보드는 지뢰가 하나 이상이고 { $cells }칸 이하여야 합니다.
refused-no-board = 이 크기에서는 찍기 없는 보드를 찾지 못했습니다. 지뢰 수를 바꿔 보세요.
refused-time = 기기와 서버의 시계가 어긋났습니다.
refused-too-many-moves = 서버 게임은 최대 { $moves }수까지 가능합니다.
refused-second-try = 그날의 다른 도전이 이미 제출되었습니다.
refused-not-found = 서버에 더 이상 남아 있지 않습니다.
refused-other = 게임이 보낸 내용을 서버가 거부했습니다. 둘 중 하나를 업데이트해야 할 수 있습니다.

## Rooms

room-friends-title = 친구와 플레이
room-no-server = 레이스와 협동 플레이에는 서버가 필요합니다. 친구의 초대를 붙여넣거나, 게임에 포함된 minesweeper-server를 실행하고 그 주소를 입력하세요.
room-ask-invitation = 초대, 방 코드 또는 서버 주소
room-not-an-invitation = 초대가 아닙니다. 초대는 링크이거나 K7QD-2M 같은 방 코드입니다.
room-code-needs-server = 코드만으로는 어느 서버의 방인지 알 수 없습니다. 전체 링크를 요청하세요.
room-join-title = 이 방에 참가할까요?
room-join-host = { $host } 서버에 연결하여 이름과 조작 내용을 보냅니다.
room-join-leaves = 지금 있는 방에서는 나가게 됩니다.
room-keep-server = 이 서버 계속 사용
room-connecting = { $host }에 연결 중...
room-reconnecting = 다시 연결 중...
room-moves-count = 계속 플레이하세요. 다시 연결되면 조작 내용이 전송됩니다.
room-is-left = 방에서 나왔습니다.
room-title = 방
room-name = 방 { $code }
room-invite-how = 이 링크를 친구에게 보내세요. 계정도 설치도 필요 없습니다.
room-only-local = 이 링크는 이 컴퓨터에서만 열립니다. 다른 사람을 초대하려면 이 컴퓨터의 네트워크 주소로 서버에 접속하세요.
room-game = 게임
room-board = 보드
room-match = 경기
room-first-to = { $wins ->
        [1] 단판
       *[other] { $wins }선승
    }
room-race-rules = 모두 똑같은 찍기 없는 보드를 풉니다. 가장 빠른 사람이 라운드를 이기고, 지뢰를 밟으면 탈락합니다.
room-together-rules = 찍기 없는 보드 하나를 다 함께 풉니다. 누구든 지뢰를 밟으면 모두 끝납니다.
room-host-chooses = 게임은 방장이 고릅니다.
room-players = 플레이어
room-host = 방장
room-watches = 관전 중
room-away = 자리 비움
room-is-ready = 준비됨
room-wins = { $wins }승
room-needs-two = 라운드를 하려면 두 명이 필요합니다.
room-waits-for-ready = 모두 준비되면 라운드가 시작됩니다.
room-ask-remove = { $name } 님을 내보낼까요? 이 방에 다시 들어올 수 없습니다.
room-ask-end-round = 모두의 라운드를 중단할까요? 이미 클리어한 사람만 이길 수 있습니다.
room-ask-new-match = 새 경기가 시작되어 모두의 승수가 0이 됩니다.
room-came = { $name } 님이 들어왔습니다.
room-went = { $name } 님이 나갔습니다.
room-you-host = 방장이 되었습니다.
room-game-changed = 방장이 게임을 바꿨습니다.
room-finished = { $name } 님이 { $time } 만에 클리어했습니다.
room-round = { $number }라운드
room-starts-in = { $seconds }초 뒤 시작...
room-out-at = { $share } 탈락
room-cells = { $cells }칸
room-place = { $place }위입니다
room-you-are-out = 탈락했습니다
room-idle-warning = 다른 사람들이 기다립니다. 빨리 조작하지 않으면 탈락합니다.
room-out-for-idling = 2분 동안 조작이 없어 탈락
room-you-finished = 클리어했습니다
room-time-pending = 서버에 조작 내용이 전달될 때까지 시간이 흐릅니다.
room-servers-clock = 서버 기준
room-cleared-together = 함께 클리어
room-hit-mine = { $name } 님이 지뢰를 밟았습니다
room-round-ended = 라운드가 중단되었습니다
room-you-win-round = 이번 라운드를 이겼습니다.
room-wins-round = { $name } 님이 이번 라운드를 이겼습니다.
room-you-win-match = 우승했습니다!
room-wins-match = { $name } 님이 우승했습니다!
room-others-play = 다른 사람들은 아직 플레이 중입니다. 관전할 보드를 고르세요.
room-whose-board = { $name } 님의 보드입니다.
room-waits-for = 기다리는 중: { $names }.
room-ready-players = 준비 완료: { $names }.
room-you-watch = 이번 라운드를 관전하고 있습니다.
room-round-goes-on = 라운드가 진행 중입니다.
room-still-in = 아직 이 방에 참가 중입니다. 다음 라운드가 시작되면 방으로 돌아갑니다.
room-was-in = 게임을 닫을 때 { $host } 서버의 이 방에 있었습니다.
ask-give-up-round = 이번 라운드에서 탈락하게 됩니다.
toast-invitation-copied = 초대를 복사했습니다.
button-paste-invitation = 붙여넣기
button-type-it = 입력...
button-join = 참가
button-join-other = 다른 방 참가...
button-copy-invitation = 초대 복사
button-leave-room = 방 나가기
button-back-to-room = 돌아가기
button-room = 방
button-ready = 준비
button-rematch = 재대결
button-your-name = 내 이름...
button-only-watch = 관전만
button-start-now = 바로 시작
button-end-round = 라운드 중단
button-give-up-round = 포기
button-remove = 내보내기
button-with-dialog = { $label }...

## The daily ranking

ranking-title = 일일 랭킹
ranking-today = 오늘의 랭킹
ranking-untried = 랭킹 도전은 한 번뿐이며 도움 기능과 일시 정지는 쓸 수 없습니다. 플레이를 누르면 시간이 흐릅니다.
ranking-running = 랭킹 도전이 시작되어 시간이 흐르고 있습니다.
ranking-asking = 서버에서 보드를 받는 중...
ranking-offline = 대신 오프라인 일일 보드를 할 수 있습니다. 연속 기록은 이어지지만 랭킹에는 오르지 않습니다.
ranking-empty = 이날의 보드를 클리어한 사람이 없습니다.
ranking-your-name = 내 이름은 { $name }입니다.
ranking-try-first = 리플레이는 직접 도전한 뒤에 볼 수 있습니다.
ranking-place-of = { $total }명 중 { $place }위입니다.
ranking-wins = { $wins }명 클리어
ranking-sending = { $host }에 결과를 보내는 중...
ranking-kept = 결과를 보관했으며, 보낼 수 있게 되면 바로 보냅니다.
ranking-counted = { $time } 기록으로 랭킹에 올랐습니다.
ranking-place = { $time } 기록으로 오늘의 랭킹 { $place }위입니다.
ranking-try-over = 랭킹 도전이 끝났습니다. 다른 사람의 리플레이는 "오늘"에서 볼 수 있습니다.
ranking-not-counted = 이번 도전은 랭킹에 오르지 않습니다.
ranking-column-place = 순위
ranking-column-name = 이름
button-whole-ranking = 모두 보기
button-play-offline = 오프라인 플레이
button-watch = 보기
speech-previous-day = 이전 날
speech-next-day = 다음 날

## The campaign

campaign-title = 캠페인
campaign-stage = { $number }. { $chapter }
campaign-place = 보드 { $number } / { $boards }
campaign-stars = 별 { $stars }개
campaign-standing = 보드 { $boards }개 중 { $cleared }개를 클리어했습니다.
campaign-star-why = 실수와 힌트 없이 클리어하면 별을 받습니다.
campaign-open-ahead = 다음 보드 세 개는 항상 열려 있습니다.
campaign-rules = 여기 보드는 찍을 필요가 없습니다. 찍으면 그 수는 취소됩니다.
campaign-slip = 실수입니다
campaign-taken-back = 방금 수는 취소했으니 계속하세요.
campaign-cleared = { $number }번 보드 클리어
campaign-star-earned = 실수도 힌트도 없어 별을 받았습니다.
campaign-with-hint = 도움을 받았습니다. 혼자 힘으로 클리어하면 별을 받습니다.
campaign-with-slips = { $slips }번 실수했습니다. 실수와 힌트 없이 클리어하면 별을 받습니다.
campaign-next-chapter = 새 장이 시작됩니다: { $chapter }.
campaign-finished = 모든 보드를 클리어했습니다.
button-all-boards = 보드 목록
button-start-again = 다시 시작
button-next-board = 다음 보드
chapter-one-number = 숫자 하나
chapter-one-number-idea = 숫자는 주변의 지뢰 수입니다. 맞닿은 닫힌 칸이 그 수만큼뿐이면 모두 지뢰입니다. 지뢰를 다 찾았다면 나머지는 안전합니다.
chapter-one-one-idea = 1과 1처럼 두 숫자에 필요한 지뢰 수가 같을 때가 있습니다. 한쪽의 닫힌 칸이 모두 다른 쪽에도 닿아 있으면, 다른 쪽의 나머지 칸은 안전합니다.
chapter-one-two-idea = 1 옆의 2처럼 옆 숫자보다 지뢰가 하나 더 필요할 때가 있습니다. 옆 숫자와 겹치지 않는 칸이 하나뿐이면 그 칸은 지뢰입니다.
chapter-walls = 벽을 따라
chapter-walls-idea = 곧은 벽에서 1-2-1은 1의 맞은편, 1-2-2-1은 2의 맞은편이 지뢰입니다. 먼저 각 숫자에서 깃발 수를 빼세요.
chapter-chains = 긴 연쇄
chapter-supposing-idea = 어떤 칸을 지뢰라고 가정하고 그 결과를 따라가 보세요. 숫자에 모순이 생기면 그 칸은 안전합니다. 가정 도구를 쓰면 편합니다.
chapter-summit = 정상
chapter-summit-idea = 영역, 연쇄, 남은 지뢰 수, 가정까지 배운 것이 모두 필요합니다. 천천히 생각하세요. 안전한 칸은 항상 있습니다.

## Drafts and questions

draft-title = 가정
draft-how = 클릭하면 안전, 오른쪽 클릭하면 지뢰로 가정합니다. 칸은 열리지 않습니다.
draft-how-by-touch = 탭하면 안전, 길게 누르면 지뢰로 가정합니다. 칸은 열리지 않습니다.
draft-fits = 아직 모순은 없습니다. 그렇다고 가정이 맞다는 뜻은 아닙니다.
draft-broken = 숫자 { $numbers }개와 모순되므로 가정이나 깃발이 틀렸습니다.
draft-too-many-mines = 카운터에 남은 수보다 지뢰가 많습니다.
draft-too-few-mines = 남은 지뢰를 놓을 칸이 모자랍니다.
button-clear = 지우기
ask-cell-title = 칸 물어보기
ask-cell-choose = 닫힌 칸을 고르세요.
ask-cell-safe = 이 칸은 안전합니다.
ask-cell-mine = 이 칸은 지뢰입니다.
ask-cell-unsettled = 이 칸은 아직 확정할 수 없습니다. 지뢰 확률은 { $risk }입니다.
ask-cell-too-hard = 국면이 너무 복잡해 끝까지 계산할 수 없어 증명을 찾지 못했습니다. 지뢰 확률은 약 { $risk }입니다.
ask-cell-goes-on = 다른 칸을 고르거나 이 카드를 닫고 계속하세요.

## Settings

settings-title = 설정
settings-play = 플레이
settings-assists = 보조
settings-speed = 속도
settings-look = 화면
settings-controls = 조작
settings-sound-and-language = 소리와 언어
setting-opens-area = 첫 클릭에 넓게 열기
setting-opens-area-why = 꺼도 첫 클릭은 안전하지만 숫자 하나만 나올 수 있습니다.
setting-question-marks = 물음표
setting-question-marks-why = 깃발을 꽂은 칸에 한 번 더 꽂으면 물음표가 됩니다.
setting-loose-chords = 깃발 초과 허용
setting-loose-chords-why = 깃발이 숫자보다 많아도 주변 열기가 됩니다.
setting-small-beginner = 8 × 8 초급
setting-small-beginner-why = 초급을 9 × 9 대신 세계 랭킹에서 쓰는 크기로 합니다.
setting-ranked = 랭킹 규칙
setting-ranked-why = 초급은 8 × 8이고, 첫 클릭에 한 칸만 열릴 수 있으며, 주변 열기는 양쪽 클릭으로만 됩니다. 켜면 도움 기능도 잠깁니다.
setting-dim-assist = 끝난 숫자 흐리게
setting-dim-assist-why = 주변에 열거나 깃발을 꽂을 칸이 없는 숫자는 회색이 됩니다. 기록은 평소대로 인정됩니다.
setting-flag-assist = 숫자 클릭으로 깃발 꽂기
setting-flag-assist-why = 주변의 닫힌 칸이 모두 지뢰일 수밖에 없으면 깃발을 꽂습니다. 최고 기록은 따로 집계합니다.
setting-chord-assist = 주변 열기 이어 가기
setting-chord-assist-why = 새로 나온 숫자도 깃발이 다 꽂혀 있으면 이어서 주변을 엽니다. 깃발이 틀리면 패배합니다. 최고 기록은 따로 집계합니다.
setting-lock-aids = 도움 기능과 보조 잠금
setting-lock-aids-why = 힌트, 확률, 무르기와 위의 보조를 꺼서 키를 잘못 눌러도 게임을 망치지 않습니다.
setting-live-figures = 실시간 수치
setting-live-figures-why = 플레이 중에는 클릭 수를, 리플레이에서는 그때까지의 통계를 카드에 표시합니다.
setting-pace-bar = 페이스 막대
setting-pace-bar-why = 이 레벨의 최고 기록보다 앞서고 있는지 카드에 표시합니다.
setting-record-folder = 신기록 리플레이 저장
setting-record-folder-why = 기록을 깨면 다른 프로그램에서도 재생할 수 있는 파일로 리플레이를 저장합니다.
setting-record-folder-is = 리플레이 저장 위치: { $folder }
name-missing = 이름 없음
setting-explain-losses = 패배 원인 설명
setting-explain-losses-why = 그 지뢰를 알아낼 수 있었는지 코치가 알려 줍니다.
setting-name = 내 이름
setting-name-why = 리플레이, 도전장, 내보낸 전적에 들어가며 서버에서는 다른 사람에게도 보입니다.
setting-server = 서버
setting-server-why = 친구와 플레이하는 방과 랭킹이 있는 일일 보드를 제공합니다.
button-enter-name = 입력...
setting-theme = 테마
setting-theme-why = 시스템은 기기 설정에 따라 라이트나 다크가 됩니다.
theme-classic = 클래식
theme-light = 라이트
theme-dark = 다크
theme-system = 시스템
theme-contrast = 고대비
theme-skin = 내 스킨
setting-cell-size = 칸 크기
setting-cell-size-why = 자동은 보드를 창에 맞춥니다. 너무 큰 보드는 스크롤됩니다.
cell-size-automatic = 자동
button-smaller = −
button-larger = +
setting-tool-strip = 도구 모음
setting-tool-strip-why = 힌트, 확률, 무르기, 일시 정지, 열기, 깃발 버튼을 표시합니다.
setting-text-size = 글자 크기
setting-text-size-why = 화면에 들어가는 범위에서 메뉴, 대화 상자, 카드의 크기를 바꿉니다.
setting-motion = 애니메이션
setting-motion-why = 칸이 열릴 때 살짝 움직이고, 신기록에는 축하 효과가 나옵니다.
motion-by-theme = 라이트와 다크만
motion-full = 항상
motion-reduced = 안 함
setting-negative-counter = 카운터 음수 표시
setting-negative-counter-why = 깃발이 지뢰보다 많으면 카운터가 음수가 됩니다.
setting-skin = 스킨
setting-skin-why = 이미지 17장이 든 폴더에서 나만의 타일을 불러옵니다.
button-load = 불러오기...
setting-number-click = 주변 열기
setting-number-click-why = 깃발을 다 꽂은 숫자로 주변의 나머지 칸을 열 수 있습니다. 양쪽 클릭은 항상 됩니다.
setting-number-tap-why = 깃발을 다 꽂은 숫자로 주변의 나머지 칸을 열 수 있습니다.
chord-by-click = 한 번 클릭
chord-by-double-click = 더블 클릭
chord-by-no-click = 양쪽 클릭
setting-swap-buttons = 마우스 버튼 바꾸기
setting-swap-buttons-why = 보드에서 오른쪽 버튼으로 열고 왼쪽 버튼으로 깃발을 꽂습니다.
setting-hold-to-question = 길게 눌러 물음표
setting-hold-to-question-why = 칸에서 왼쪽 버튼을 0.5초 누르고 있으면 물음표가 붙습니다.
setting-long-press = 길게 누르기
setting-long-press-why = 깃발을 꽂으려면 칸을 누르고 있어야 하는 시간입니다.
setting-keys-why = 각 키의 기능을 확인하고 바꿀 수 있습니다.
button-change = 변경...
setting-sound = 소리
setting-sound-why = 열기, 깃발, 승리, 패배에 각각 짧은 소리가 납니다.
sound-off = 끔
sound-quiet = 작게
sound-medium = 보통
sound-loud = 크게
setting-language = 언어
setting-language-why = 메뉴, 카드, 코치가 모두 이 언어를 씁니다.
language-system = 시스템과 같게

## Toasts

toast-next-game = 다음 게임부터 적용됩니다.
toast-assists-next-game = 깃발과 주변 열기 보조는 다음 게임부터 바뀝니다.
toast-start-here = 체크 표시된 칸에서 시작하세요.
toast-aids-locked = 도움 기능이 잠겨 있습니다. 코치 메뉴에서 풀 수 있습니다.
toast-no-aids = 서버 게임에서는 도움 기능을 쓸 수 없습니다.
toast-too-hard-to-rule = 국면이 너무 복잡해서 불가피한 찍기였는지 알 수 없습니다.
toast-copied = 복사했습니다.
toast-saved = 저장했습니다.
toast-no-region = 칸은 게임이 시작된 뒤에 선택할 수 있습니다.
toast-region-idle = 선택한 범위에는 그 동작을 할 칸이 없습니다.
toast-no-replay = 그 게임의 리플레이가 저장되어 있지 않거나 읽을 수 없습니다.
toast-copied-live = 복사했습니다. 지뢰 위치가 드러나므로 이 게임은 이제 연습입니다.

## Dialogs

button-ok = 확인
button-start-game = 플레이
button-cancel = 취소
button-continue = 계속
button-reset = 초기화...
button-erase = 모두 삭제
button-previous = ‹
button-next = ›
button-fit = 맞춤
button-unfit = 원래대로
button-keys = 단축키...
button-defaults = 키 초기화
key-backspace = ←
key-clear = C
custom-columns = 가로
custom-rows = 세로
custom-mines = 지뢰
custom-density = 전체 칸의 { $percent }%가 지뢰입니다.
custom-not-a-number = { $field } 값은 정수여야 합니다. 입력한 "{ $text }" 값은 정수가 아닙니다.
level-beginner = 초급
level-small-beginner = 초급 8×8
level-intermediate = 중급
level-expert = 고급
level-master = 마스터
master-why = 마스터 보드는 찍을 필요가 없지만 항상 고비가 있습니다. 엄격 모드에서는 찍으면 항상 지뢰를 밟습니다.
level-custom = 사용자 지정
mode-title = 모드
mode-classic = 클래식
mode-classic-why = 지뢰가 무작위로 놓여서 운이 필요한 보드도 있습니다.
mode-no-guess = 찍기 없음
mode-no-guess-why = 모든 보드를 논리만으로 클리어할 수 있습니다.
mode-fair = 공정
mode-fair-why = 불가피한 찍기는 항상 안전합니다. 불필요하게 찍으면 지뢰를 밟을 수 있습니다.
mode-strict = 엄격
mode-strict-why = 불가피한 찍기는 안전하고, 불필요하게 찍으면 항상 패배합니다.
mode-strict-no-guess = 엄격, 찍기 없음
mode-daily = 일일
mode-race = 레이스
mode-together = 협동
mode-density = 밀도
mode-no-guess-boards = 찍기 없는 보드
mode-no-guess-boards-why = 찍어야 하는 상황이 없으므로 찍으면 항상 패배합니다.
mode-ruling = 이 수가 찍기인지 확인하고 있습니다. 다음 클릭은 차례대로 처리됩니다.
grade-title = 난이도
grade-any = 무관
grade-any-why = 쉬움, 보통, 어려움 중 어느 것이든 나올 수 있습니다.
grade-single = 쉬움
grade-single-why = 숫자를 하나씩만 봐도 풀립니다.
grade-pair = 보통
grade-pair-why = 숫자 두 개를 함께 봐야 할 때가 있습니다.
grade-deep = 어려움
grade-deep-why = 여러 숫자나 남은 지뢰 수를 봐야 할 때가 있습니다.
best-title = 최고 기록
best-kind =
    { $level }: { $columns } × { $rows }, 지뢰 { $mines }개
    { $rule }
best-opening = 첫 클릭에 넓게 열기
best-safe = 첫 클릭은 안전(랭킹 규칙)
best-no-guess = 찍기 없음, 난이도 무관
best-single = 찍기 없음, 쉬움
best-pair = 찍기 없음, 보통
best-deep = 찍기 없음, 어려움
best-flag-assist = 깃발 보조
best-chord-assist = 열기 보조
best-both-assists = 깃발과 열기 보조
best-daily =
    일일 보드
    첫 도전, 최신순
best-daily-assisted =
    보조를 쓴 일일 보드
    첫 도전만 표시
best-lost = 패배
best-abandoned = 포기
best-vacant = –
best-record = 기록
best-paused = 일시 정지
best-imported = 가져옴
reset-title = 최고 기록 초기화
reset-question = 모든 레벨과 모드의 최고 기록을 삭제할까요? 이전 백업으로만 되살릴 수 있습니다.
practice-title = 연습
help-title = 게임 방법
help-goal = 지뢰가 없는 칸을 모두 여세요. 숫자는 주변 여덟 칸에 있는 지뢰 수입니다. 첫 클릭은 항상 안전합니다.
help-open = 열기
help-open-how = { $button } 클릭으로 엽니다.
help-flag = 깃발
help-flag-how = { $button } 클릭으로 지뢰를 표시합니다.
help-chord = 주변 열기
help-chord-how = 깃발을 다 꽂은 숫자를 클릭하면 주변의 나머지 칸이 열립니다. 양쪽 클릭, 가운데 버튼, Shift + 클릭도 같습니다.
help-hint-how = { $key } 키입니다. 누를 때마다 증명이 한 줄씩 나옵니다.
help-new = 새 게임
help-new-how = 얼굴이나 { $key } 키를 누르세요.
help-left = 왼쪽
help-right = 오른쪽
help-keys-how = 키보드만으로도 모두 조작할 수 있습니다.
help-tap-open-how = 칸을 탭하세요.
help-tap-flag-how = 길게 눌렀다 떼세요. 아래에서 깃발을 고른 뒤 탭해도 됩니다.
help-tap-chord-how = 깃발을 다 꽂은 숫자를 탭하면 주변의 나머지 칸이 열립니다.
help-view = 보기
help-view-how = 끌어서 이동하고 두 손가락으로 확대하세요.
help-tap-new-how = 얼굴을 탭하세요.
about-title = 지뢰 찾기 정보
about-version = 지뢰 찾기 { $version }
about-licence = MIT 또는 Apache 2.0 라이선스 중에서 골라 쓸 수 있는 자유 소프트웨어입니다.
about-credits = Bevy로 만들었습니다. 글꼴은 Noto Sans CJK와 Source Sans이며 SIL Open Font License를 따릅니다.

## Sizes

size-bad-columns = 보드의 가로는 1~{ $most }칸입니다.
size-bad-rows = 보드의 세로는 1~{ $most }칸입니다.
size-bad-mines = 이 보드에는 지뢰를 0~{ $most }개 놓을 수 있습니다.
size-bad-form = 크기는 beginner, intermediate, expert, master 또는 30x16x99 같은 "가로x세로x지뢰" 형식입니다.
size-bad-shape = 크기 뒤에 ":모양" 또는 ":모양:wrap"을 붙일 수 있습니다. 모양은 { $shapes }입니다.
size-bad-wrap = 이 모양은 이 크기에서 가장자리를 이을 수 없습니다. 가로 { $columns }칸, 세로 { $rows }칸이면 됩니다.
shape-squares = 사각형
shape-hexagons = 육각형
shape-triangles = 삼각형
shape-pentagons = 오각형
shape-octagons = 팔각형
shape-snub = 스너브
shape-kites = 연꼴
shape-florets = 꽃잎
shape-knight = 나이트
shape-cross = 십자
shape-wrapped = { $shape }, 순환
shape-squares-why = 숫자는 맞닿은 여덟 칸에 있는 지뢰 수입니다.
shape-hexagons-why = 숫자는 맞닿은 여섯 칸에 있는 지뢰 수입니다.
shape-triangles-why = 숫자는 변이나 꼭짓점이 닿은 열두 칸에 있는 지뢰 수입니다.
shape-pentagons-why = 숫자는 변이나 꼭짓점이 닿은 일곱 칸에 있는 지뢰 수입니다.
shape-octagons-why = 숫자는 맞닿은 칸에 있는 지뢰 수입니다. 팔각형은 여덟 칸, 사각형은 네 칸과 닿습니다.
shape-snub-why = 숫자는 변이나 꼭짓점이 닿은 칸에 있는 지뢰 수입니다. 사각형은 열두 칸, 삼각형은 아홉 칸과 닿습니다.
shape-kites-why = 숫자는 변이나 꼭짓점이 닿은 아홉 칸에 있는 지뢰 수입니다.
shape-florets-why = 숫자는 변이나 꼭짓점이 닿은 여덟 칸에 있는 지뢰 수입니다.
shape-knight-why = 숫자는 체스의 나이트가 한 번에 가는 여덟 칸에 있는 지뢰 수입니다. 맞닿은 칸은 세지 않습니다.
shape-cross-why = 숫자는 상하좌우 각 두 칸에 있는 지뢰 수입니다.
wrap-title = 가장자리 순환
wrap-why = 마주 보는 가장자리가 이어집니다. 흐린 칸은 반대쪽 가장자리의 복사본입니다.
setting-counted = 세는 칸 표시
setting-counted-why = 숫자를 가리키면 그 숫자가 세는 칸이 보입니다.
counted-everywhere = 항상
counted-on-shapes = 사각형 외
counted-where-apart = 나이트와 십자

## Storage

store-file-damaged = { $file } 파일이 손상되어 다른 사본을 사용했습니다.
store-file-missing = { $file } 파일이 없어서 다른 사본을 사용했습니다.
store-nothing-lost = 잃어버린 결과나 리플레이는 없습니다.
store-lost = 결과 등의 항목 { $entries }개와 리플레이 { $replays }개를 잃었습니다.
store-both-damaged = 기록의 두 사본이 모두 손상되어 일부가 빠졌을 수 있습니다. 읽을 수 있었던 게임은 { $games }개입니다.
store-damaged-kept = 손상된 파일은 "{ $place }"에 보관했습니다.
store-old-damaged = 이전 버전이 저장한 데이터가 손상되어 결과가 빠지거나 틀릴 수 있습니다. 데이터는 그대로 둡니다. 읽을 수 있었던 게임은 { $games }개입니다.
store-old-results-lost = 최대 { $count }개의 결과를 읽지 못했습니다.
store-old-replays-lost = 리플레이 { $count }개를 읽지 못했습니다.
store-old-games-lost = 중단한 게임 { $count }개를 읽지 못했습니다.
store-restore-advice = 백업이 있다면 복원해서 그 내용을 되살리세요.
store-none = "{ $place }" 폴더에는 이 게임의 데이터가 없습니다.
store-game-damaged = 중단한 게임 하나를 읽지 못했습니다. 저장소에 그대로 따로 보관했습니다.
store-moves-lost = 두 사본이 모두 손상되어 중단한 게임의 최근 수와 시간이 사라졌습니다.
store-unusable-settings = 다음 설정은 이 버전이 모르는 값이어서 기본값으로 되돌렸습니다: { $names }.
store-newer = 저장된 데이터 일부는 더 새로운 버전에서 만든 것입니다. 이 버전에서는 표시하거나 바꾸지 않고 그대로 둡니다.
store-not-saving = 플레이는 할 수 있지만 설정과 기록이 저장되지 않습니다. { $cause }
store-failed = "{ $place }" 폴더에 쓸 수 없습니다: { $cause }.
store-unreadable = "{ $place }" 폴더를 읽을 수 없습니다: { $cause }.
store-locked = 다른 프로그램이 저장소를 사용하고 있습니다.
store-no-resume = 저장 공간이 가득 찼거나 접근할 수 없어 이 게임을 저장할 수 없습니다. 창을 닫으면 게임이 끝납니다.
unfinished-title = 중단한 게임
unfinished-waits = 이전 게임은 게임 > 파일 > 중단한 게임에 있습니다.
unfinished-none = 중단한 다른 게임이 없습니다.
unfinished-why = 창을 닫거나 다른 게임을 이어 하면 하던 게임이 여기에 기한 없이 보관됩니다.
unfinished-page = { $page } / { $pages } 페이지
unfinished-size = { $columns } × { $rows }
unfinished-daily = 일일 { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = 그 게임은 다른 창에서 가져갔습니다.
store-no-folder = 홈 폴더가 없습니다. --data-dir 옵션으로 다른 폴더를 지정하세요.

## Starting

start-bad-size = "{ $size }" 크기로는 플레이할 수 없습니다. { $cause }
start-bad-language = "{ $tag }" 언어는 없습니다. 지원하는 언어는 { $tags }입니다.
start-bad-messages = 이 메시지 파일의 { $line }번째 줄에 오류가 있습니다.
start-no-display = 디스플레이를 찾지 못했습니다. 데스크톱 세션에서 게임을 시작하세요. Linux에서는 DISPLAY 또는 WAYLAND_DISPLAY가 실행 중인 디스플레이를 가리켜야 합니다.
start-no-graphics = 이 컴퓨터에서는 화면을 그릴 수 없습니다. 시도한 방법은 다음과 같습니다.
    { $causes }
    그래픽 드라이버를 업데이트하세요. Debian이나 Ubuntu에서는 libvulkan1, mesa-vulkan-drivers 패키지를 설치하세요.
start-no-driver = 드라이버를 찾지 못했습니다.
start-no-frame = 창에 그리지 못했습니다. 원인은 데이터 폴더의 log.txt 파일에 있습니다.
start-no-restart = 그래픽 드라이버에 오류가 생겼고({ $failure }) 게임을 다시 시작하지도 못했습니다: { $cause }. 하던 게임은 저장되었습니다.
start-no-library = { $library } 시스템 라이브러리가 없습니다. Debian이나 Ubuntu에서는 libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 패키지를 설치하세요.
file-refused = { $file } 파일을 열 수 없습니다. { $cause }
file-missing = 그런 파일이 없습니다.
file-not-a-file = 파일이 아니라 폴더나 장치입니다.
file-unreadable = 읽을 수 없습니다: { $cause }
file-unknown-kind = 백업도 아니고 PNG, JPEG, WebP 이미지도 아닙니다. 확장자는 보드가 .mbf, .abf, .board, .txt, 국면이 .mine, 리플레이가 .avf, .rmv, .mvf, .evf, .rawvf입니다.
file-not-a-replay = 확장자가 .avf, .rmv, .mvf, .evf, .rawvf 중 하나가 아닙니다.
file-cut = 중간에 잘려 있습니다.
file-too-long = { $most }MB를 넘습니다.
file-misnamed = 내용이 확장자와 맞지 않습니다.
file-version = 형식 버전이 { $version }인데, 이 게임에서는 지원하지 않습니다.
file-other-rules = 클릭 동작이 다른 규칙으로 플레이한 게임입니다.
file-bad-event = 알 수 없는 종류({ $code })의 이벤트가 있습니다.
file-bad-header = 올바른 "{ $key }:" 줄이 없습니다.
file-bad-line = { $line }번째 줄은 온전한 보드 행도, 온전한 이벤트도 아닙니다.
file-mine-count = 지뢰 수가 적힌 것과 다릅니다.
file-too-big-to-write = 이 형식은 가로와 세로 각각 255칸까지만 담을 수 있습니다.
file-needs-squares = { $format } 형식은 순환하지 않는 사각형 보드만 담을 수 있습니다. 이 보드의 모양은 { $shape }입니다.
file-too-long-to-write = 이 게임은 너무 길어서 이 형식으로 저장할 수 없습니다.
file-not-written = { $file } 파일을 쓸 수 없습니다: { $cause }
file-is-store = { $file } 파일은 게임 자체의 기록이 들어 있어 쓸 수 없습니다. 다른 이름을 고르세요.
replace-refused = { $file } 파일을 덮어쓰지 않았습니다.
replace-other-kind = 쓰려던 것과 종류가 다른 파일입니다.
replace-unreadable = 데이터 폴더에 없는 게임이 든 백업일 수 있습니다.
replace-fuller = 데이터 폴더보다 내용이 많은 백업입니다. 덮어쓰면 게임 { $games }개, 리플레이 { $replays }개, 레슨과 퍼즐 { $training }개를 잃습니다.
replace-fuller-table = 이 표에는 새 표에 없는 게임이나 열이 있습니다.
replace-same-file = --back-up 옵션과 --csv 옵션이 같은 파일을 가리킵니다.
replace-by-force = 파일과 데이터 폴더의 이름을 확인하세요. 그래도 덮어쓰려면 --force 옵션을 붙이세요.
replace-other-name = 다른 이름을 고르거나 그 백업을 먼저 복원하세요.
file-stopped = 중지했으므로 쓰거나 바꾼 파일은 없습니다.
csv-saved = 전적을 { $file } 파일로 저장했습니다. 게임은 { $games }개입니다.
file-no-dialog = 파일 선택 창을 띄우지 못했습니다. Linux에서는 xdg-desktop-portal 또는 zenity를 설치하세요.
save-title = 이 게임 저장
save-evf = 리플레이
save-evf-why = 이 게임과 다른 프로그램에서 열 수 있습니다.
save-rawvf = 텍스트 리플레이
save-rawvf-why = 스크립트와 분석 도구용입니다.
save-board = 보드만
save-board-why = 수순 없이 지뢰 배치만 저장합니다.
button-save-as = .{ $extension } 저장
backup-not-one = 이 게임의 백업이 아니거나 손상되었습니다.
backup-damaged = { $position }바이트 부근이 손상되어 아무것도 복원하지 않았습니다.
backup-newer = 더 새로운 버전의 게임에서 만든 것입니다.
backup-part-too-long = { $most }MB를 넘는 부분이 있어 아무것도 복원하지 않았습니다.
backup-too-deep = 중첩이 { $most }단계를 넘는 부분이 있어 아무것도 복원하지 않았습니다.
backup-too-many-objects = 객체가 { $most }개를 넘는 부분이 있어 아무것도 복원하지 않았습니다.
backup-too-many-values = 값이 { $most }개를 넘는 부분이 있어 아무것도 복원하지 않았습니다.
backup-too-many-entries = 항목이나 리플레이가 { $most }개를 넘어 아무것도 복원하지 않았습니다.
backup-history-too-long = 리플레이를 뺀 전적이 { $most }MB를 넘어 아무것도 복원하지 않았습니다.
backup-title = 백업 중
backup-play-on = 그동안 계속 플레이할 수 있습니다.
backup-saved = 백업을 { $file } 파일로 저장했습니다.
backup-counts = 게임 { $games }개, 리플레이 { $replays }개입니다.
backup-without-store = 저장소를 읽지 못해서 백업에는 이 창의 메모리에 있던 내용만 들어 있을 수 있습니다.
restore-title = 복원 중
restore-done = 복원을 마쳤습니다. 게임 { $games }개와 리플레이 { $replays }개를 추가했습니다.
restore-training = 레슨과 퍼즐 { $count }개를 추가했습니다.
restore-unknown-entries = 이 버전이 이해하지 못하는 항목 { $count }개는 새 버전을 위해 그대로 보관합니다.
restore-damaged-replays = 백업의 리플레이 { $count }개는 손상되어 제외했습니다.
restore-unusable-settings = 설정 { $count }개는 이 버전이 모르는 값이어서 제외했습니다.
restore-damaged-skin = 백업의 스킨은 손상되어 제외했습니다.
restore-stopped = 복원을 중지했습니다. 이미 추가한 내용은 남으며, 같은 파일을 다시 복원하면 마무리됩니다.
restore-unfinished = 복원을 마치지 못했습니다. { $cause } 같은 파일을 다시 복원하면 이어서 진행합니다.
import-title = 가져오는 중
import-progress = 파일 { $files }개 중 { $done }번째입니다.
import-done = 가져오기
import-players = 가져온 플레이어
import-players-why = 누구의 게임을 내 기록에 넣을지 고르세요.
import-sources = 리플레이 가져오기
import-sources-why = 다른 프로그램에서 한 게임을 전적에 추가합니다. 창에 끌어다 놓아도 됩니다.
import-folder = 폴더
import-folder-why = 하위 폴더까지 모든 리플레이를 가져옵니다.
import-files = 파일
import-files-why = AVF, RMV, MVF, EVF, RAWVF를 지원합니다.
button-folder = 폴더...
button-files = 파일...
import-added = 게임 { $games }개를 전적에 추가했습니다.
import-repeated = { $games }개는 이미 있었습니다.
import-not-saving = 저장할 수 없어 가져오기를 멈췄습니다. 저장이 가능해진 뒤 같은 파일을 다시 가져오면 마무리됩니다.
import-stopped = 가져오기를 중지했습니다. 같은 파일을 다시 가져오면 마무리됩니다.
import-skipped = { $files ->
        [1] { $file } 파일을 건너뛰었습니다.
       *[other] { $file } 등 파일 { $files }개를 건너뛰었습니다.
    } { $cause }
import-no-move = 연 칸이 하나도 없습니다.
import-nothing = 읽을 수 있는 리플레이가 없습니다.
import-whose = 어느 플레이어가 본인인가요? 기록과 차트에는 내 게임만 들어갑니다.
button-more-names = 이름 더 보기
import-own = 게임 { $games }개, 내 게임에 포함
import-not-own = 게임 { $games }개, 내 게임에서 제외
import-claimed = 내 게임으로 집계됩니다.
import-not-claimed = 내 게임으로 집계하려면 --as-mine 옵션을 붙이거나 게임 > 파일 > 리플레이 가져오기에서 내 이름을 고르세요.
file-wrong-length = 헤더에 따르면 { $expected }바이트여야 하는데 { $actual }바이트입니다.
file-mine-off-board = { $column }열 { $row }행(0부터 셈)의 지뢰가 보드 밖에 있습니다.
file-mine-repeated = { $column }열 { $row }행(0부터 셈)의 지뢰가 두 번 적혀 있습니다.

## The web

web-storage-off = 이 브라우저에서는 페이지가 아무것도 저장할 수 없습니다.
web-storage-full = 이 사이트의 브라우저 저장 공간이 가득 찼습니다. 삭제된 것은 없습니다. 백업한 뒤 기기의 공간을 확보하세요.
web-storage-failed = 브라우저 저장소에 오류가 생겼습니다({ $cause }). 페이지를 새로 고치면 해결될 수 있습니다.
web-backup-handed-over = 브라우저가 백업을 다운로드하고 있습니다.
web-risk-title = 기록을 안전하게 보관하세요
web-risk = 이 브라우저는 공간이 부족하거나 일주일 동안 접속하지 않으면 기록을 삭제할 수 있습니다. 백업해 두면 안전합니다.
web-risk-back-up = 지금 백업
web-home-risk = 이 브라우저는 일주일 동안 접속하지 않으면 기록을 삭제합니다. 게임을 홈 화면에 추가하면 기록이 계속 보관됩니다.
web-home-show-steps = 방법 보기
web-home-title = 이 기기에 기록 보관
web-home-why = 홈 화면의 앱은 기록을 계속 보관하지만 처음에는 비어 있습니다. 다음 순서로 기록을 옮기세요.
web-home-back-up = 1. 지금 백업을 탭하세요. 파일은 다운로드 폴더에 저장됩니다.
web-home-install = 2. 브라우저의 공유 버튼을 탭하고 홈 화면에 추가를 탭하세요.
web-home-restore = 3. 홈 화면에서 게임을 열고 백업 복원을 탭한 뒤 파일을 고르세요.
web-home-empty-title = 브라우저에서 플레이했었나요?
web-home-empty = 이 앱은 기록을 따로 보관합니다. 기록을 옮기려면 브라우저에서 백업한 뒤 여기서 복원하세요.
web-home-restore-now = 백업 복원
web-bad-seed = "{ $seed }" 값은 시드가 아닙니다. 시드는 0부터 { $most }까지의 정수입니다.
web-no-language = { $language } 언어 파일을 다운로드하지 못했습니다. 다음에 시작할 때 다시 시도합니다.
web-copy-by-hand = 다음을 복사하세요:
web-paste-by-hand = 보드 코드나 링크를 붙여넣으세요:
web-role-button = 버튼
web-role-field = 입력란
web-role-menu = 메뉴
web-role-dialog = 대화 상자
page-title = 지뢰 찾기
page-description = 찍을 필요가 없는 보드, 풀이를 가르쳐 주는 코치, 친구와의 레이스가 있는 고전 게임입니다.
page-loading = 게임을 불러오는 중
page-no-webgl = 이 게임에는 WebGL2가 필요한데 이 브라우저에서는 지원하지 않거나 꺼져 있습니다. 하드웨어 가속을 켜거나 다른 브라우저를 사용해 보세요.
page-no-download = 게임을 다운로드하지 못했습니다. 연결을 확인하고 다시 시도하세요.
page-stopped = 게임이 멈췄습니다. 저장된 기록은 안전합니다.
page-retry = 다시 시도
page-no-script = 이 게임에는 JavaScript가 필요합니다.

## Sharing and dealing

share-too-big = 이 보드는 너무 커서 공유할 수 없습니다. 코드가 { $most }자를 넘습니다.
share-pttacg-too-big = 이 보드는 PTTACG 링크에 담기에는 너무 큽니다. 가로와 세로 각각 { $most }칸까지 가능합니다.
share-not-a-code = 보드의 코드나 링크가 아닙니다.
share-unknown = 보드가 아닙니다. 읽을 수 있는 것은 이 게임의 코드와 링크, PTTACG 링크, Tatham ID, .board 파일, *와 점으로 된 격자, 16진수 MBF, .mine 국면, 스크린샷입니다.
share-only-a-number = 게임 번호만 있고 지뢰 배치가 없어서 여기서는 플레이할 수 없습니다.
share-bad-pttacg = PTTACG 링크가 잘렸거나 잘못 입력되었습니다.
share-bad-tatham = Tatham ID가 잘렸거나 잘못 입력되었습니다.
share-bad-board-file = .board 파일이 잘렸거나 숫자가 지뢰와 맞지 않습니다.
share-bad-row = { $line }번째 줄은 온전한 보드 행이 아닙니다.
share-bad-hex = 이 16진수 데이터는 MBF 보드가 아닙니다.
share-damaged = 보드 코드가 잘렸거나 잘못 입력되었습니다.
share-newer = 더 새로운 버전의 게임에서 만든 보드 코드입니다.
share-too-long = 보드 코드라기에는 너무 깁니다. 코드는 최대 { $most }자입니다.
clipboard-failed = 클립보드를 사용할 수 없습니다: { $cause }
deal-title = 보드 생성 중
deal-working = 찍기 없는 보드를 찾는 중...
deal-too-dense = 찍기 없는 보드는 첫 클릭에 넓게 열려야 합니다. 그 칸에서 시작하면 지뢰를 최대 { $most }개만 놓을 수 있습니다.
deal-try-corner = 찍기 없는 보드는 첫 클릭에 넓게 열려야 하는데, 그 칸에서는 지뢰를 놓을 자리가 모자랍니다. 모서리에서는 가능합니다.
deal-not-found = 이 크기와 난이도에서는 찍기 없는 보드를 찾지 못했습니다. 지뢰를 줄이거나 게임 > 게임 선택에서 난이도나 모드를 바꿔 보세요.

## The coach

percent = { $percent }%
button-close = 닫기
button-why = 이유
button-play = 실행
button-next-line = 다음
button-done = 완료
button-undo = 무르기
button-retry = 재도전
button-stop = 중지
coach-thinking = 생각 중...
coach-playing = 자동 풀이 중
coach-your-move = 직접 해 보세요.
button-hint = 힌트
button-next-hint = 다음 힌트
button-odds = 확률
odds-not-yet = 확률은 첫 클릭 뒤에 표시됩니다.
odds-untouched = 수치가 없는 칸은 각각 { $risk }입니다.
odds-all-shown = 닫힌 칸마다 확률이 표시되어 있습니다.
odds-wrong-flags = 주황색 테두리의 깃발 { $flags }개는 숫자와 모순됩니다.
odds-legend = 수치는 지뢰일 확률입니다. 체크 표시는 안전, X 표시는 지뢰입니다.
hint-opening = 첫 클릭은 안전합니다. 체크 표시된 칸에서 시작하면 좋습니다.
toast-guess-needs-button = 이 수는 찍기입니다. 그래도 열려면 "실행"을 고르세요.
hint-wrong-flag = 숫자를 보면 표시된 깃발이 틀렸음을 알 수 있습니다.
hint-look = { $numbers }에 주목하세요.
hint-look-total = 남은 지뢰를 세고 { $numbers }에 주목하세요.
hint-look-total-alone = 남은 지뢰를 세어 보세요.
hint-one-number = 이 숫자 { $number }
hint-several-numbers = 표시된 { $numbers ->
        [2] 두 숫자
        [3] 세 숫자
        [4] 네 숫자
       *[other] 숫자 { $numbers }개
    }
hint-nothing-provable = 안전하다고 확정할 수 있는 칸이 없습니다.
hint-too-hard = 국면이 너무 복잡해 끝까지 계산할 수 없어 확률은 추정치입니다.
hint-only-estimates = 이 국면만 봐서는 확실히 안전한 칸이 없습니다. 확률은 추정치일 뿐입니다.
hint-best-guess = 찍는다면 동그라미 친 칸이 최선이며, 지뢰 확률은 { $risk }입니다.
hint-guess-is-safe = 이 모드에서 불가피한 찍기는 안전합니다.
hint-not-safest = 가장 안전한 칸은 { $least }이지만, { $why }.
guess-fifty-fifty = 이 반반은 끝까지 풀 수 없고, 지금 찍으면 다른 곳에 도움이 될 수 있습니다
guess-look-ahead = 이 칸이 다음의 안전한 수로 이어질 가능성이 더 큽니다
guess-end-game = 이 칸이 끝까지 갔을 때 이기는 경우가 더 많습니다
verdict-chord = 표시된 깃발 { $flags }개가 틀려서 주변 열기로 지뢰를 밟았습니다.
verdict-provable = 숫자를 보면 이 칸이 지뢰임을 알 수 있었습니다.
verdict-needless = 지뢰 확률이 { $risk }인 불필요한 찍기였습니다. 체크 표시된 { $cells }칸은 확실히 안전했습니다.
verdict-bad-luck = 운이 나빴습니다.
verdict-nothing-provable = 안전하다고 확정할 수 있는 칸이 없었습니다.
verdict-fifty-fifty = 다른 어떤 수로도 가릴 수 없는 진짜 반반이었습니다.
verdict-sealed = 테두리 안의 칸은 고립되어 있어 다른 수로는 단서를 얻을 수 없었습니다.
verdict-best-guess = 지뢰 확률이 { $risk }인 최선의 찍기였습니다. 잘 골랐습니다.
verdict-worse-guess = 찍은 칸의 지뢰 확률은 { $risk }였지만 동그라미 친 칸은 { $best }에 불과했습니다.
verdict-unknown = 끝까지 계산할 수 없을 만큼 복잡한 국면이었고, 찍은 칸의 지뢰 확률은 약 { $risk }였습니다.

## Proofs

pattern-satisfied = 지뢰를 다 찾은 숫자
pattern-filled = 딱 맞는 칸 수
pattern-one-one = 1-1 패턴
pattern-one-two = 1-2 패턴
pattern-two-numbers = 숫자 두 개
pattern-one-two-one = 1-2-1 패턴
pattern-one-two-two-one = 1-2-2-1 패턴
pattern-corner = 모서리 패턴
pattern-group = 여러 숫자
pattern-chain = 연쇄
pattern-count = 지뢰 세기
pattern-cases = 가정해 보기
walk-premises = 먼저 지뢰부터
walk-place = { $line } / { $lines }
walk-then = 그러면 { $line }
mines = { $mines }개
more-mines = { $mines }개 더
amount-exactly = 정확히 { $mines }
amount-at-most = 최대 { $mines }
amount-at-least = 최소 { $mines }
amount-bare = { $mines }개
amount-own-mines = 지뢰 { $mines }개
amount-last-mines = 남은 지뢰 { $mines }개
amount-spelt = { $count ->
        [1] 한
        [2] 두
        [3] 세
        [4] 네
        [5] 다섯
        [6] 여섯
        [7] 일곱
        [8] 여덟
        [9] 아홉
        [10] 열
        [11] 열한
        [12] 열두
       *[other] { $count }
    }
amount-only-cells = { $count ->
        [0] 하나도 없습니다
       *[other] { $figure } 칸뿐입니다
    }
amount-other-cells = { $count ->
        [1] 다른 한 칸
       *[other] 다른 { $figure } 칸
    }
walk-list-goes-on = { $first }, { $last }
walk-list-ends = { $first }, { $last }
walk-many-groups = 이 { $figure }
walk-touches = 주변
walk-sees = 범위
walk-reduced = { $number }의 { $touches }에는 이미 지뢰가 { $has } 있으므로 { $needs }처럼 볼 수 있습니다.
walk-satisfied = { $number }의 { $digit ->
        [0] { $touches }에는 지뢰가 없으므로
       *[other] 지뢰는 이미 다 찾았으므로
    } { $found }.
walk-filled = { $number }에는 지뢰가 { $needs } 필요하고, 남은 칸은 { $cells }. 따라서 { $found }.
walk-holds-all = { $number }의 { $touches }에 있는 { $cells }을 { $letter } 영역이라고 합시다. 여기에 { $own }가 있습니다.
walk-holds-rest = { $number }에 남은 { $cells }을 { $letter } 영역이라고 합시다. 여기에 { $own }가 있습니다.
walk-holds-again = { $number }에는 { $letter } 영역만 남았으므로 { $letter } 영역에 { $own }가 있습니다.
walk-allows = { $number }의 { $touches }에 { $named } 영역이 있습니다. 지뢰는 { $needs } 있으면 충분하므로 { $letter } 영역의 지뢰는 { $holds }입니다.
walk-divides = { $number }에는 { $named } 영역과 { $others }을 합쳐 지뢰가 { $needs } 필요합니다.
walk-divides-again = { $number }에는 { $groups } 영역에서 지뢰가 { $needs } 필요합니다.
walk-divides-among-groups = { $number }에는 { $groups } 영역과 { $named } 영역을 합쳐 지뢰가 { $needs } 필요합니다.
walk-divides-among-all = { $number }에는 { $groups } 영역, { $named } 영역, { $others }을 합쳐 지뢰가 { $needs } 필요합니다.
walk-passes = { $groups } 영역의 지뢰는 { $listed ->
        [1] { $given }
       *[other] 합쳐서 { $given }
    }이므로 { $letter } 영역의 지뢰는 { $holds }입니다.
walk-passes-from-cells = 다른 칸의 지뢰는 최대 { $others }개이므로 { $letter } 영역의 지뢰는 { $holds }입니다.
walk-passes-from-all = { $groups } 영역의 지뢰는 { $listed ->
        [1] { $given }
       *[other] 합쳐서 { $given }
    }, 다른 칸은 최대 { $others }개입니다. 따라서 { $letter } 영역의 지뢰는 { $holds }입니다.
walk-weighs = { $number }에는 지뢰가 { $needs } 필요합니다. { $groups } 영역은 전부 그 { $touches }에 있고, 이 영역의 지뢰는 { $listed ->
        [1] { $holds }
       *[other] 합쳐서 { $holds }
    }입니다.
walk-satisfied-by-groups = { $number }에 필요한 지뢰 { $count }개는 { $groups } 영역에서 채워지므로 { $found }.
walk-filled-beyond-groups = { $number }에는 { $groups } 영역 밖에서 지뢰가 { $mines } 필요하고, 그곳에 남은 칸은 { $cells }. 따라서 { $found }.
walk-groups-full = { $number }에는 아직 지뢰가 { $mines } 필요한데, { $listed ->
        [1] 남은 곳은 { $groups } 영역뿐입니다
       *[other] 이는 { $groups } 영역에 들어갈 수 있는 최대치입니다
    }. 따라서 { $settled }.
walk-groups-full-by-total = 남는 지뢰는 { $mines }이고, 이는 { $groups } 영역에 들어갈 수 있는 최대치입니다. 따라서 { $settled }.
walk-groups-capped = { $groups } 영역에 지뢰가 더 있으면 { $number }에는 너무 많습니다. 따라서 { $settled }.
walk-groups-capped-by-total = { $groups } 영역에 지뢰가 더 있으면 전체 지뢰 수를 넘습니다. 따라서 { $settled }.
walk-settled = { $groups } 영역의 지뢰는 { $listed ->
        [1] 정확히
       *[other] 각각 정확히
    } { $each }개입니다
walk-all-settled = 각 영역의 지뢰는 정확히 { $each }개입니다
walk-suppose = 이렇게 가정해 봅시다: { $found }.
walk-suppose-too = 하나 더 가정해 봅시다: { $found }.
walk-too-many = 하지만 그러면 { $number }의 { $touches }에 지뢰가 { $mines } 있게 되어 너무 많습니다.
walk-too-many-in-groups = 하지만 그러면 { $number }의 지뢰가 최소 { $mines }가 되어 너무 많습니다.
walk-too-few = 하지만 그러면 { $number }에는 지뢰가 { $needs } 필요한데, 남은 칸이 { $cells }.
walk-too-few-beyond-groups = 하지만 그러면 { $number }에는 { $groups } 영역 밖에서 지뢰가 { $mines } 필요한데, 그곳에 남은 칸이 { $cells }.
walk-refuted = 따라서 가정은 성립할 수 없고, { $found }.
walk-refuted-within = 따라서 마지막 가정은 성립할 수 없고, { $found }.
walk-likewise = 같은 이유로 { $found }.
walk-mines-left = { $left ->
        [0] 지뢰는 모두 찾았습니다
       *[other] 찾아야 할 지뢰는 { $left }개 남았습니다
    }.
walk-groups-hold = { $groups } 영역의 지뢰는 합쳐서 { $holds }입니다.
walk-none-left = 따라서 { $found }.
walk-total-used-up = { $left ->
        [1] 마지막 지뢰는
       *[other] 남은 지뢰 { $left }개는 모두
    } { $groups } 영역에 있으므로 { $found }.
walk-no-more-cells = 남은 칸도 딱 그만큼이므로 { $found }.
walk-total-fills = 나머지 지뢰 { $count }개는 { $groups } 영역 밖에 있어야 하고, 그곳에 남은 칸은 { $cells }. 따라서 { $found }.
walk-total-exceeded = 하지만 그러면 보드의 지뢰가 전체 지뢰 수를 넘습니다.
walk-total-exceeded-by-groups = 하지만 그러면 { $groups } 영역의 지뢰가 남은 지뢰보다 많아집니다.
walk-total-unmet = 하지만 보드에 남은 칸이 { $cells }. 이것으로는 모자랍니다.
walk-total-unmet-beyond-groups = 하지만 그러면 { $groups } 영역 밖에 지뢰가 { $mines } 있어야 하는데, 그곳에 남은 칸이 { $cells }.
walk-numbers-and-total = { $numbers } 및 전체 지뢰 수
walk-few-layouts = 짧은 증명은 없습니다. 하지만 { $clues }에 맞는 지뢰 배치는 { $layouts }가지뿐입니다.
walk-many-layouts = 짧은 증명은 없습니다. { $clues }에 맞는 지뢰 배치를 모두 따져 봐야 합니다.
walk-layout = { $ordinal }번 배치는 { $shown }입니다.
walk-layouts-agree = 조건에 맞는 어느 배치에서나 { $found }.
pictured-number = 이 숫자 { $digit }
pictured-numbers = 표시된 숫자
pictured-covered-cells = 닫힌 { $figure } 칸
pictured-cells = { $figure } 칸
pictured-new-group = { $figure } 칸짜리 { $letter }
pictured-layout = 이것
pictured-are-safe = { $cells ->
        [1] 칸은 안전합니다
       *[other] 칸은 모두 안전합니다
    }
pictured-are-mines = { $cells ->
        [1] 칸은 지뢰입니다
       *[other] 칸은 모두 지뢰입니다
    }
pictured-covered = 그곳의 닫힌 { $are }
pictured-other = 그 숫자의 나머지 { $are }
pictured-dashed = 점선 { $are }
pictured-newly-dashed = 새 점선 { $are }
pictured-newly-marked = 새로 표시된 { $are }
pictured-ticked = 체크 표시된 { $are }
pictured-crossed = X 표시된 { $are }
pictured-ticked-and-crossed = 체크 표시는 안전하고 X 표시는 지뢰입니다
pictured-last-cells = { $cells ->
        [1] 그 칸은 지뢰입니다
        [2] 둘 다 지뢰입니다
       *[other] 모두 지뢰입니다
    }
pictured-all-others = 그 밖의 닫힌 칸은 모두 안전합니다
pictured-each = 모두 지뢰입니다

## The analysis board

analysis-title = 분석
analysis-size-title = 크기, 모양, 지뢰 수
analysis-ask = 이유 묻기
analysis-how-to-ask = 칸을 고르면 이유를 보여 줍니다. 편집하려면 타일을 고르세요.
analysis-how-to-edit = 고른 칸이 이 타일로 바뀝니다. ? 타일로는 이유를 물을 수 있습니다.
analysis-proved = { $safe }칸이 { $mines ->
        [0] 안전합니다.
       *[other] 안전하고 { $mines }칸이 지뢰입니다.
    }
analysis-cleared = 안전한 칸이 모두 열려 있습니다.
analysis-not-proved = 체크나 X 표시가 있는 칸에만 증명이 있습니다.
analysis-cannot-draw = 이 국면은 너무 복잡해서 지뢰를 배치할 수 없으므로 플레이할 수 없습니다.
button-size = 크기...
misfit-too-great = 표시된 숫자({ $place }) 주변에 닫힌 칸이 모자랍니다.
misfit-conflict = { $numbers ->
        [1] 표시된 숫자에 맞는 지뢰 배치가 없습니다
       *[other] 표시된 숫자 { $numbers }개가 동시에 맞을 수는 없습니다
    }({ $place }).
misfit-too-few-mines = 이 숫자들에는 지뢰가 모두 합쳐 최소 { $least }개 필요합니다. 전체 지뢰 수가 맞나요?
misfit-too-many-mines = 이 보드에는 지뢰가 모두 합쳐 최대 { $most }개 들어갑니다. 전체 지뢰 수가 맞나요?
misfit-total = 이 숫자들과 지뢰 수에 모두 맞는 배치가 없습니다. 전체 지뢰 수가 맞나요?
total-title = 지뢰 수와 가장자리
total-mines = 전체 지뢰 수
total-how = 모르면 비워 두세요. 대부분의 게임은 남은 지뢰만 세므로 카운터에 깃발 수를 더하세요.
total-goes-on = 보드가 더 이어질 수 있는 가장자리:
total-unknown = 전체 지뢰 수를 몰라서 확률은 추정치입니다.
total-cut = 보드가 더 이어질 수 있어({ $edges }) 잘린 곳의 숫자는 근거가 되지 않습니다.
total-edges = { $first }, { $next }
total-offer = 지뢰가 모두 { $mines }개인가요?
total-known = 지뢰는 모두 { $mines }개입니다.
button-set-total = 지뢰 수...
button-yes = 예
edge-left = 왼쪽
edge-right = 오른쪽
edge-top = 위
edge-bottom = 아래

## Screenshots

picture-reading = 이미지를 읽는 중...
picture-title = 내 이미지
picture-size = { $columns } × { $rows }칸입니다.
picture-doubts = 읽기 어려웠던 { $cells }칸에 테두리를 쳤습니다.
picture-how-to-correct = 고칠 칸을 고르세요.
picture-which-tile = 파란 테두리 칸에 들어갈 타일을 고르세요.
picture-also-mended = 똑같아 보이는 다른 { $cells }칸도 고쳤습니다.
picture-still-doubts = 이 증명은 테두리 친 칸을 근거로 하는데, 잘못 읽었을 수 있습니다.
picture-misfit = 어딘가 잘못되었으니 이미지와 비교해 보세요.
picture-cut-proves-nothing = 이 부분에는 확실히 안전한 칸이 없습니다. 보드 전체의 이미지를 쓰거나, 이것이 전체라면 "지뢰 수..."에서 지정하세요.
picture-won = 이미 끝난 게임입니다. 안전한 칸이 모두 열려 있습니다.
picture-lost = 지뢰가 드러나 있으니 이미 끝난 게임입니다. 여기서는 지뢰를 닫힌 칸으로 봅니다.
picture-too-large = 이미지가 { $width } × { $height }픽셀입니다. 최대 { $millions }메가픽셀, 한 변은 { $side }픽셀까지 가능합니다.
picture-damaged = 이미지가 손상되었거나 여기서 읽을 수 없는 형식입니다.
picture-other-kind = PNG, JPEG, WebP 이미지가 아닙니다.
button-show-picture = 이미지 보기
button-find-safe = 안전한 칸 찾기
button-mark-corners = 격자가 틀리면 모서리 지정
button-analyse-freely = 편집하고 확률 보기
button-read-board = 읽기
corners-title = 보드 위치 지정
corners-no-board = 이 이미지에서 지뢰 찾기 보드를 찾지 못했습니다.
corners-failed = 지정한 모서리 사이에서 격자를 찾지 못했습니다.
corners-how = 격자에서 대각선으로 마주 보는 두 모서리를 표시하세요. 표시는 끌어서 옮길 수 있습니다.
corners-keys = 화살표 키로 표시를 옮기고 Shift로 미세 조정합니다. Space로 다른 표시를 고르고 Enter로 보드를 읽습니다.
position-no-size = 30x16x99 같은 보드 크기 줄이 없습니다.
position-bad-line = 국면의 { $line }번째 줄이 잘못되었습니다. { $cause }
position-bad-cell = "{ $found }" 문자는 칸을 나타내지 않습니다. 칸은 0~8, H(닫힌 칸), F(깃발)입니다. 이웃이 더 많은 모양에서는 9와, 10~12를 뜻하는 A~C도 씁니다.
position-bad-row = 이 줄은 { $found }칸인데 보드의 가로는 { $expected }칸입니다.
position-missing-rows = 국면에 { $expected }행 중 { $found }행만 있습니다.

## Lessons

training-title = 훈련
learn-title = 레슨과 퍼즐
learn-lessons = 레슨
learn-puzzles = 퍼즐
learn-progress = 성적
welcome-title = 처음이신가요?
welcome-offer = 1분 만에 배워 보거나 바로 시작하세요.
button-teach-me = 배우기
button-start = 시작
button-again = 다시
button-choose = 선택
button-practise = 연습
button-show-me = 풀이 보기
button-show-again = 증명 다시 보기
button-your-turn = 해 보기
button-go-on = 계속
button-next-puzzle = 다음
button-next-lesson = 다음 레슨
button-no-guessing = 찍기 없이 플레이
button-must-guess = 찍어야 함
button-learn-pattern = 레슨에서 배우기
how-by-left-button = 클릭하세요
how-by-right-button = 오른쪽 버튼으로 클릭하세요
how-by-tapping = 탭하세요
how-by-holding = 길게 눌렀다 떼세요
how-by-key = 선택하고 { $key } 키를 누르세요
first-open-title = 칸 열기
first-open = 몇몇 칸에는 지뢰가 숨어 있고, 나머지 칸을 모두 열면 이깁니다. 체크 표시된 칸은 안전하니 그 칸을 { $how }.
first-flag-title = 지뢰에 깃발 꽂기
first-flag = 숫자는 맞닿은 지뢰의 수입니다. 이 숫자 { $number }에 닿은 닫힌 칸은 하나뿐이므로 그 칸이 지뢰입니다. 깃발을 꽂으려면 그 칸을 { $how }.
first-read-title = 숫자 읽기
first-read = 이 숫자 { $number }의 지뢰는 이미 찾았으므로 맞닿은 다른 칸은 안전합니다. 열려면 그 칸을 { $how }.
first-chord-title = 한꺼번에 열기
first-chord = 이 숫자 { $number }에도 깃발이 다 꽂혔습니다. 이제 주변의 나머지 칸을 한꺼번에 열 수 있습니다. 숫자를 { $how }.
first-slip = 이 단계에서는 다른 동작을 해야 해서 방금 수를 취소했습니다.
first-slip-on-mine = 그 지뢰를 열면 지기 때문에 방금 수를 취소했습니다.
first-win-title = 이제 클리어하세요
first-win = 같은 방법으로 남은 안전한 칸을 여세요. 왼쪽 위의 카운터는 아직 깃발을 꽂지 않은 지뢰 수입니다.
first-lost = 실제 게임이라면 여기서 끝입니다. 한 수 무르고 숫자를 다시 읽어 보세요.
first-won = 보통 보드에서는 찍어야 할 때도 있습니다. 이 게임에는 항상 논리만으로 클리어할 수 있는 보드도 있습니다.
lessons-done = 레슨 { $lessons }개 중 { $done }개를 마쳤습니다.
lesson-numbered = { $place }. { $name }
lesson-next = 다음: { $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = 레슨 완료
lesson-first-game = 첫 게임
lesson-reduction = 깃발 수 빼기
lesson-fifty-fifty = 진짜 반반
lesson-safest-guess = 찍을 칸 고르기
idea-first-game = 칸을 열고, 숫자를 읽고, 지뢰에 깃발을 꽂아 이겨 보세요.
idea-filled = 숫자에 닿은 닫힌 칸이 필요한 지뢰 수만큼뿐이면 모두 지뢰입니다.
idea-satisfied = 숫자의 지뢰를 다 찾았다면 주변의 나머지 칸은 모두 안전합니다.
idea-one-one = 어떤 1의 닫힌 칸이 모두 두 번째 1에도 닿아 있으면 둘은 지뢰 하나를 공유합니다. 두 번째 1의 나머지 칸은 안전합니다.
idea-one-two = 2가 1과 공유하는 칸에는 지뢰가 하나까지만 들어갑니다. 2의 나머지 칸이 하나뿐이면 그 칸은 지뢰입니다.
idea-reduction = 숫자에서 깃발 수를 빼세요. 깃발이 두 개인 3은 1과 같습니다. 패턴은 깃발 뒤에 숨어 있을 때가 많습니다.
idea-one-two-one = 곧은 벽의 1-2-1에서는 두 1의 맞은편이 지뢰입니다. 2의 맞은편은 안전합니다.
idea-one-two-two-one = 곧은 벽의 1-2-2-1에서는 두 2의 맞은편이 지뢰입니다. 1의 맞은편은 안전합니다.
idea-corner = 모서리를 감싼 숫자가 1-3-1이면 모서리 칸은 지뢰이고, 2-2-2이면 안전합니다.
idea-group = 두 숫자가 세 번째 숫자의 지뢰를 일부씩 알려 주기도 합니다. 그것을 더하고 무엇이 남는지 보세요.
idea-chain = 한 숫자가 몇 칸에 대해 알려 주는 정보는 다음 숫자로, 또 그다음 숫자로 이어 갈 수 있습니다.
idea-cases = 어떤 칸을 지뢰라고 가정하고 그 결과를 따라가 보세요. 숫자에 모순이 생기면 그 칸은 안전합니다.
idea-count = 막바지에는 카운터도 단서입니다. 숫자 주변에서 남은 지뢰가 모두 쓰인다면 다른 칸은 안전합니다.
idea-fifty-fifty = 끝까지 가릴 수 없는 두 칸도 있습니다. 기다려도 소용없으니 바로 둘 중 하나를 찍으세요.
idea-safest-guess = 확실히 안전한 칸이 없어도 다른 칸보다 훨씬 안전한 칸은 있습니다.
example-pair = 옆의 숫자를 보면 이 두 칸 중 정확히 하나가 지뢰입니다.
example-one-way = 지뢰가 이렇게 놓여도 모든 숫자가 맞습니다.
example-other-way = 반대로 놓여도 마찬가지입니다. 앞으로 열 수 있는 칸 중에 둘 중 한쪽에만 닿는 칸은 없습니다.
example-take-it = 그러니 기다려도 소용없습니다. 지금 찍으세요. 살아남으면 새 숫자가 다른 곳에 도움이 될 수 있습니다.
example-odds = 이것이 확률입니다. 지뢰 하나가 두 칸에 몰린 숫자보다 여러 칸에 퍼진 숫자 쪽이 더 유리합니다.
example-safest = 동그라미 친 칸이 가장 안전합니다. 숫자 옆의 칸과 어느 숫자에도 닿지 않은 칸을 항상 비교하세요.

## Puzzles

puzzle-title = 퍼즐
puzzles-rated = 레이팅 퍼즐
puzzles-rated-why = 내 레이팅 { $rating }에 가까운 여러 패턴이 나옵니다. 운으로 맞히면 오답입니다.
puzzles-rated-at-first = 여러 패턴이 쉬운 것부터 나옵니다. 운으로 맞히면 오답입니다.
puzzles-one-pattern = 패턴별
puzzles-one-pattern-why = 같은 원리로 푸는 레이팅 퍼즐입니다.
task-open-safe = 숫자로 보아 확실히 안전한 칸을 여세요.
task-open-safe-if-any = 확실히 안전한 칸이 있다면 여세요.
task-flag-mine = 지뢰일 수밖에 없는 칸에 깃발을 꽂으세요.
task-fifty-fifty = 끝까지 가릴 수 없는 두 칸이 있습니다. 그중 하나를 여세요.
task-safest-guess = 확실히 안전한 칸은 없습니다. 가장 안전한 칸 하나를 여세요.
answer-right = 정답
answer-wrong = 오답
answer-proved = 숫자로 증명됩니다.
answer-pattern = ({ $pattern })
answer-no-safe-cell = 여기에는 확실히 안전한 칸이 없습니다.
answer-good-guess = 올바르게 찍었습니다.
answer-unlucky = 이번에는 지뢰였지만 올바르게 찍었습니다.
answer-lucky = 운이 좋았을 뿐, 지뢰일 수도 있었습니다.
answer-beside-the-point = 그 칸은 안전하지만 여기서는 지뢰를 찾아야 합니다.
answer-mine = 그 칸은 지뢰였습니다.
answer-unproved-flag = 숫자로는 그 칸이 지뢰라고 확정할 수 없습니다.
answer-overlooked = 안전하다고 확정할 수 있는 칸이 있습니다.
answer-not-the-pair = 반반인 곳은 동그라미 친 두 칸입니다.
answer-not-the-safest = 동그라미 친 칸이 더 안전했습니다.
rating-yours = 내 레이팅
rating-change = { $change } · 난이도 { $puzzle }
rating-provisional = 첫 레이팅을 위해 푼 퍼즐
rating-unchanged = 힌트를 써서 이 퍼즐은 레이팅에 반영되지 않습니다.
rush-title = 러시
rush-why = 3분 동안 최대한 많이 푸세요. 점점 어려워지고, 세 번 틀리면 끝납니다.
rush-record = 최고 기록은 { $solved }개입니다.
rush-record-before = 이전 최고 기록은 { $solved }개였습니다.
rush-standing = 정답 · 오답 { $misses } / { $allowed }
rush-over = 러시 종료
rush-solved = { $solved ->
       *[other] 문제 정답
    }
rush-out-of-time = 시간이 다 되었습니다.
rush-out-of-misses = 세 번째 오답입니다.
button-retry-misses = 틀린 퍼즐 다시 풀기
mistakes-title = 오답 노트
mistakes-why = 피할 수 있었던 패배, 불필요한 찍기, 틀린 퍼즐이 익힐 때까지 다시 나옵니다.
mistakes-none = 아직 없습니다.
mistakes-searching = 최근 게임을 살펴보고 있습니다.
mistakes-counts = 지금 복습: { $due }개. 나중: { $later }개. 익힘: { $mastered }개.
mistakes-in-minutes = 다음 복습은 { $minutes }분 뒤입니다.
mistakes-in-hours = 다음 복습은 { $hours }시간 뒤입니다.
mistakes-full = 몇 개를 익히기 전에는 새 게임에서 추가되지 않습니다.
mistakes-left = { $due ->
        [0] 지금은 더 복습할 문제가 없습니다.
       *[other] 복습할 문제가 { $due }개 있습니다.
    }
mistake-from-puzzle = 전에 틀린 퍼즐입니다.
mistake-from-loss = 게임에서 졌던 국면입니다.
mistake-from-guess = 게임에서 찍었던 국면입니다.
mistake-from-marked-guess = 게임에서는 표시된 칸을 찍었습니다.
button-dismiss = 제외
ask-dismiss = 이 오답은 다시 퍼즐로 나오지 않습니다.
progress-none = 몇 개 풀면 여기에 레이팅과 패턴별 성적이 표시됩니다.
progress-provisional = 아직 임시 레이팅입니다.
progress-rating = 퍼즐 { $puzzles }개를 푼 현재 레이팅은 { $rating }입니다.
progress-weakest = 가장 약한 패턴입니다.
progress-pattern = 패턴
progress-solved = 정답
progress-time = 소요 시간
progress-share = { $solved }/{ $tries } ({ $percent }%)
progress-no-safe-cell = 안전한 칸 없음
progress-how-rated = 퍼즐의 레이팅은 다른 플레이어의 결과가 아니라 증명을 바탕으로 추정합니다.
button-quiz = 더 나은 수 직접 찾기
quiz-title = 더 나은 수 찾기
quiz-guess = 다음 수는 불필요한 찍기였습니다. 대신 확실히 안전한 칸을 여세요.
quiz-mine = 다음 수에서 알아낼 수 있던 지뢰를 밟았습니다. 그 칸에 깃발을 꽂거나 확실히 안전한 칸을 여세요.
quiz-other-mine = 그 칸도 지뢰이지만 밟았던 지뢰는 아닙니다.
quiz-right = 정답입니다. 증명되는 수입니다. 실제 게임에서는 파란 테두리 칸을 열었습니다.
quiz-wrong = 고른 칸도 지뢰일 수 있습니다. 실제 게임에서는 파란 테두리 칸을 열었습니다.

## Statistics

figures-title = 통계
figures-values = 수치
figures-meanings = 의미
figure-time = 시간
meaning-time = 첫 클릭부터 끝날 때까지의 시간입니다.
figure-bbbv = 3BV
meaning-bbbv = 깃발 없이 클리어하는 데 필요한 클릭 수입니다. 앞의 수치는 그중 해낸 수입니다.
figure-speed = 3BV/s
meaning-speed = 속도입니다. 1초마다 해낸 필수 클릭 수를 뜻합니다.
figure-clicks = 클릭
meaning-clicks = 왼쪽 클릭 + 오른쪽 클릭 + 주변 열기 횟수입니다.
figure-ioe = IOE
meaning-ioe = 효율입니다. 클릭 한 번마다 해낸 필수 클릭 수를 뜻합니다.
figure-zini = ZiNi
figure-fewest = 최소 클릭
figure-at-most = { $clicks } 이하
figure-cleared = 진행률
figure-click-rate = 초당 클릭
button-watch-fewest = 최소 클릭 풀이 보기
meaning-zini = 최소 클릭 수를 간단히 추정한 값으로, 다른 프로그램에서도 씁니다.
meaning-fewest = 깃발과 주변 열기를 써서 이 보드를 클리어하는 최소 클릭 수입니다.
figure-effective = 유효 클릭
meaning-effective = 칸을 열었거나 지뢰에 깃발을 꽂은 클릭 수입니다.
figure-correctness = 정확도
meaning-correctness = 전체 클릭 중 유효 클릭의 비율입니다.
figure-throughput = 처리율
meaning-throughput = 유효 클릭 한 번마다 해낸 필수 클릭 수입니다.
figure-estimate = 예상 시간
meaning-estimate = 이 속도로 보드 전체를 풀 때 걸리는 시간입니다.
figure-rqp = RQP
meaning-rqp = 시간을 속도로 나눈 값입니다. 낮을수록 좋습니다.
figure-stnb = STNB
meaning-stnb = 세 가지 랭킹 레벨의 게임을 서로 비교하는 점수입니다.
figure-openings = 오프닝
meaning-openings = 한꺼번에 열리는 구역의 수입니다.
figure-islands = 섬
meaning-islands = 어느 오프닝에도 닿지 않은 숫자 무리의 수입니다.
figure-path = 이동 거리
meaning-path = 포인터가 움직인 거리입니다. 한 칸을 16픽셀로 계산합니다.

## History and replays

history-title = 전적
button-back-to-game = ‹ 뒤로
history-games = 게임
history-charts = 차트
history-records = 기록
history-played = 날짜
history-flags = 깃발
history-with-flags = 깃발
history-no-flags = 깃발 없음
history-named = { $name } { $value }
history-no-date = 날짜 없음
history-assisted = 보조 사용
history-imported = 가져옴
history-imported-from = 가져옴: { $name }
history-won = 승리
history-games-won = 승리
history-won-here = 승리(가져온 것 제외)
history-restarts = 재시작 { $restarts }회
history-scope = { $kind } 기준의 수치입니다.
history-legend = 금색 줄은 최고 기록이고 회색 줄은 집계하지 않습니다
history-meaning-bbbv = 3BV는 깃발 없이 클리어하는 데 필요한 클릭 수입니다
history-meaning-speed = 3BV/s는 1초마다 해낸 필수 클릭 수입니다
history-meaning-ioe = IOE는 필수 클릭 수를 실제 클릭 수로 나눈 값입니다
history-lost = 패배
history-lost-at = { $percent }% 패배
history-wins-and-losses = 승리와 패배
history-best-time = { $level } 최고 기록
history-recent-mean = { $wins ->
        [1] 최근 승리
       *[other] 최근 { $wins }승 평균
    }
history-won-of = { $games }전 { $wins }승
history-streak = 연승
history-streak-now = { $now }, 최고 { $best }
history-nothing-yet = 플레이한 게임이 여기에 표시됩니다. 게임 > 파일에서 다른 프로그램의 리플레이를 가져올 수 있습니다.
history-no-charts = 차트는 한 레벨에서 두 판을 하면 나타납니다. 연습은 집계하지 않습니다.
record-heading = 기록
record-value = 최고
record-time = 시간
record-speed = 속도(3BV/s)
record-efficiency = 효율(IOE)
record-no-flags = 깃발 없이 걸린 시간
record-for-bbbv = 3BV { $bbbv } 보드 시간
record-none = 처음 승리하면 첫 기록이 생깁니다. 연습 게임은 집계하지 않습니다.
history-level = 레벨
history-mode = 모드
history-result = 결과
history-order = 정렬
history-any-level = 모든 레벨
history-any-mode = 모든 모드
history-any-result = 모든 결과
history-wins = 승리
history-losses = 패배
history-given-up = 포기
history-unknown = 그 밖의 항목 { $count }개는 새 버전을 위해 보관하고 있습니다.
history-empty = 조건에 맞는 게임이 없습니다.
history-count = { $games }판
chart-times = { $level } 클리어 시간
chart-spread = 시간별 승리 수
chart-mean = { $wins }승 평균
chart-record = 기록
chart-bar = { $from }~{ $to }에 { $wins }승
chart-win-rate = 최근 { $games }판 승률
chart-speed = { $level } 승리 시 3BV/s
history-speed = 속도
history-time-went = { $games ->
        [1] 연습이 아닌 최근 게임에서 시간을 쓴 곳
       *[other] 최근 { $games }판에서 시간을 쓴 곳
    }
history-no-hesitations = 오래 망설인 패턴이 없습니다.
history-pattern-cost = { $count }번 망설여 { $time } 걸렸습니다.
button-run = 재생
button-pause = 일시정지
button-speed = 속도
button-next-mark = 다음 표시
button-from-here = 여기부터 플레이
replay-title = 리플레이
replay-time = { $time } / { $total }초
replay-speed = { $speed }×
replay-by = 플레이어: { $player }
replay-solution = 이 풀이는 지뢰 위치를 알고 있으며, 클릭이 줄어드는 곳에만 깃발을 꽂습니다.
replay-needless = 불필요한 찍기: { $count }
replay-forced = 불가피한 찍기: { $count }
replay-wrong-flags = 틀린 깃발: { $count }
replay-hesitations = 오래 망설인 수: { $count }
replay-wait = 이 수에 { $time } 걸렸습니다.
replay-sight = 실마리가 된 패턴은 "{ $pattern }"입니다.
button-practise-pattern = 이 패턴 연습
replay-no-marks = 찍기도 틀린 깃발도 없습니다.
replay-reviewing = 찍기와 틀린 깃발을 찾는 중...
viewer-unproved-flag = 이 깃발은 안전한 칸에 꽂혀 있습니다. 숫자로는 어느 쪽인지 확정할 수 없었습니다.

## Keys

keys-title = 단축키
keys-board = 보드
keys-game = 게임
keys-coach = 코치
keys-view = 보기
keys-fixed = 고정된 키
keys-choose = 바꿀 키를 고르세요.
keys-press = "{ $usage }"에 쓸 키를 누르세요. Delete는 해제, Esc는 취소입니다.
keys-reserved = 쓸 수 없는 키입니다. 다른 키나 Esc를 누르세요.
keys-taken = { $key } 키는 이제 "{ $usage }" 기능이 아닙니다.
keys-are-reset = 모든 키가 기본값으로 돌아갔습니다.
keys-menus = 메뉴
keys-menus-how = F10이나 Alt를 누른 뒤 화살표나 글자 키를 누릅니다.
keys-dialogs = 대화 상자와 카드
keys-dialogs-how = Tab, Enter, Esc를 씁니다. ←, → 키로 페이지를 넘깁니다.
keys-pan = 이동
keys-pan-how = Shift + 방향 키, Space + 드래그 또는 휠입니다.
keys-zoom = 확대/축소
keys-zoom-how = Ctrl + 휠입니다.
keys-region = 선택
keys-region-how = Ctrl + 드래그(Mac은 Cmd + 드래그)로 여러 칸을 골라 한꺼번에 조작합니다.
keys-replay = 리플레이
keys-replay-how = Space는 재생, ←와 →는 한 수씩 이동, S는 속도 목록, M은 다음 표시, Enter는 직접 이어 하기입니다.
keys-proof = 증명
keys-proof-how = 힌트 키는 다음 줄을, Backspace는 이전 줄을 보여 줍니다.
keys-analysis-how = 0~8과 Backspace로 타일을 골라 커서 위치에 놓습니다. Q는 이유를 묻는 타일을 고릅니다.
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Space
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = 없음
waiting = ...
usage-up = 위
usage-down = 아래
usage-left = 왼쪽
usage-right = 오른쪽
usage-region = 여러 칸 선택
usage-swap = 열기와 깃발 바꾸기
usage-status = 지뢰 수와 시간 알림
usage-keys = 이 단축키 목록
usage-zoom-in = 확대
usage-zoom-out = 축소
usage-full-screen = 전체 화면

## Skins

skin-refused = { $folder } 폴더는 스킨이 아니어서 테마를 그대로 둡니다. { $cause }
skin-missing = 다음 타일이 없습니다: { $tiles }.
skin-not-a-picture = { $tile } 파일은 온전한 PNG나 BMP 이미지가 아닙니다.
skin-too-large = { $tile } 타일은 한 변이 { $most }픽셀을 넘습니다.
skin-not-square = { $tile } 타일은 { $width } × { $height }픽셀인데, 타일은 정사각형이어야 합니다.
skin-odd-size = { $tile } 타일은 한 변이 { $side }픽셀인데, 다른 타일은 { $usual }픽셀입니다.
skin-not-kept = 사본을 저장할 수 없어 이 스킨은 게임을 닫을 때까지만 유지됩니다: { $cause }.
skin-gone = 저장한 스킨이 없거나 손상되어 테마를 클래식으로 바꿨습니다. 되돌리려면 스킨을 다시 불러오세요.

## For screen readers

speech-board = 지뢰 찾기 보드입니다. 가로 { $columns }칸, 세로 { $rows }칸, 지뢰 { $mines }개. F10은 메뉴를, F1은 도움말을 엽니다.
speech-shape = 모양: { $shape }.
speech-place = { $row }행 { $column }열
speech-cell = { $tile }, { $place }.
speech-above = 위: { $cells }.
speech-left = 왼쪽: { $cells }.
speech-right = 오른쪽: { $cells }.
speech-below = 아래: { $cells }.
tile-empty = 빈칸
tile-covered = 닫힌 칸
tile-flag = 깃발
tile-question = 물음표
tile-mine = 지뢰
tile-exploded = 터진 지뢰
tile-wrong-flag = 틀린 깃발
tile-proved-safe = 안전 확정
tile-proved-mine = 지뢰 확정
tile-risk = 지뢰 확률 { $percent }%
tile-estimate = 지뢰 확률 약 { $percent }%
speech-opened-one = 열었습니다: { $tile }.
speech-opened = { $cells }칸을 열었습니다.
speech-flagged = 깃발을 꽂았습니다. 남은 지뢰 { $left }개.
speech-questioned = 물음표를 붙였습니다. 남은 지뢰 { $left }개.
speech-unmarked = 표시를 지웠습니다. 남은 지뢰 { $left }개.
speech-undone = 한 수 물렀습니다. 남은 지뢰 { $left }개.
speech-nothing = 바뀐 것이 없습니다.
speech-resumed = 이어서 합니다
speech-status = 남은 지뢰 { $left }개. { $seconds }초 경과.
speech-status-unknown = 남은 지뢰 수를 알 수 없습니다.
speech-number-at = { $place }의 { $digit }
lit-numbers = 표시된 숫자: { $places }.
lit-outline = 테두리 안: { $places }.
lit-group = { $letter } 영역: { $places }.
lit-supposed-mines = 점선, 지뢰로 가정: { $places }.
lit-supposed-safe = 점선, 안전으로 가정: { $places }.
lit-played = 다음에 여는 칸: { $places }.
lit-impossible = 모순: { $places }.
lit-satisfied = 지뢰를 다 찾은 숫자: { $places }.
lit-doubtful = 읽기 어려운 칸: { $places }.
lit-safe = 체크 표시: { $places }.
lit-mines = X 표시: { $places }.
lit-guess = 동그라미: { $places }.
lit-wrong-flags = 틀린 깃발: { $places }.
speech-region = 가로 { $columns }칸, 세로 { $rows }칸 선택됨
speech-ticked = 체크됨
speech-on = 켜짐
speech-off = 꺼짐
speech-list = 목록 열기
speech-question = Enter는 "{ $answer }", Escape는 취소입니다.
speech-step-back = 한 단계 뒤로
speech-step-forward = 한 단계 앞으로
speech-smaller = 작게
speech-larger = 크게
speech-unavailable = 사용할 수 없음
speech-submenu = 하위 메뉴
speech-previous-page = 이전 페이지
speech-next-page = 다음 페이지
