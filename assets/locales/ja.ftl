# This text is model-written. CONTRIBUTING.md says how to correct it.

title = マインスイーパー
title-practice = マインスイーパー（練習）
title-no-guess = マインスイーパー（運ゲーなし）
title-fair = マインスイーパー（フェア）
title-strict = マインスイーパー（厳格）
title-daily = マインスイーパー（デイリー）
title-replay = マインスイーパー（リプレイ）
title-analysis = マインスイーパー（解析）
title-training = マインスイーパー（トレーニング）
title-campaign = マインスイーパー（キャンペーン）
title-room = マインスイーパー（友だちとプレイ）
title-not-saving = マインスイーパー（保存不可）
seconds = { $seconds }秒
milliseconds = { $time }ミリ秒
pixels = { $length } px
verbatim = { $text }
decimal = { $whole }.{ $decimals }
date = { $year }/{ $month }/{ $day }
date-and-time = { $date } { $hour }:{ $minute }
between-sentences = {""}
two-sentences = { $first }{ $second }
two-facts = { $first } · { $second }
between-items = 、

## Menus

menu-game = ゲーム
menu-options = 設定
menu-coach = コーチ
menu-help = ヘルプ
switch-open = 開く
switch-flag = 旗
item-new = 新しいゲーム(&N)
item-beginner = 初級(&B)
item-intermediate = 中級(&I)
item-expert = 上級(&E)
item-choose-game = ゲームを選ぶ(&C)...
item-today = 今日(&D)...
item-friends = 友だちとプレイ(&W)...
item-share = 共有(&S)
item-files = ファイル(&F)
item-open = リプレイ・盤面・画像を開く(&O)...
item-import = リプレイを取り込む(&I)...
item-save-game = このゲームを保存(&S)...
item-export-history = 履歴をCSVに書き出す(&C)...
item-back-up = すべてバックアップ(&B)...
item-restore = バックアップから復元(&R)...
item-history = 履歴と記録(&H)...
web-item-home-screen = この端末に記録を残す(&K)...
item-unfinished = 中断したゲーム(&U)...
item-watch-this-game = このゲームを振り返る(&V)
item-copy-link = 盤面のリンクをコピー(&L)
item-copy-code = 盤面のコードをコピー(&C)
item-copy-pttacg = PTTACGリンクをコピー(&G)
item-challenge = 友だちに挑戦状を送る(&H)
item-copy-position = 局面をテキストでコピー(&T)
item-paste = 盤面や画像を貼り付け(&P)
item-hint = ヒント(&H)
item-odds = 地雷の確率(&O)
item-ask-cell = マスについて質問(&C)
item-draft = 仮置き(&D)
item-autoplay = 自動プレイを見る(&W)
item-explaining = 1手ずつ解説(&E)
item-slow = ゆっくり(&S)
item-fast = 速く(&F)
item-fastest = 最速(&A)
item-stop = 停止(&T)
item-undo = 1手戻す(&U)
item-retry = この盤面をやり直す(&R)
item-unlock-aids = お助け機能のロック解除(&K)
item-learn = レッスンと問題(&L)...
item-analysis = 解析盤(&A)
item-analyse-this = この局面(&T)
item-analyse-empty = 空の盤面(&E)
item-analyse-last = 前回解析した局面(&L)
item-analyse-pasted = 局面や画像を貼り付け(&P)
item-analyse-file = .mineファイルを開く(&O)...
item-analyse-total = 地雷数と盤面の端(&M)...
item-read-picture = スクリーンショットを読む(&S)...
item-pause = 一時停止(&P)
item-best-times = ベストタイム(&T)...
item-statistics = 統計(&A)...
item-exit = 終了(&X)
item-settings = 設定(&S)...
item-flag-mode = 開く・旗を入れ替え(&W)
item-keys = キー操作(&K)...
item-zoom-in = 拡大(&I)
item-zoom-out = 縮小(&O)
item-fit = 盤面全体を表示(&F)
item-full-screen = 全画面表示(&U)
item-region-chord = 旗がそろった数字の周りを開く(&O)
item-region-flag = 数字で確定する地雷に旗を立てる(&F)
item-region-clear = 印を消す(&M)
item-how-to-play = 遊び方(&H)
item-about = マインスイーパーについて(&A)

## Cards

status-not-saving = 保存不可
pause-title = 一時停止中
pause-click-or-press = 盤面をクリックするか{ $key }を押すと再開します。
pause-tap = 盤面をタップすると再開します。
button-resume = 再開
result-won = クリア
result-record = 新記録
result-lost = 地雷を踏みました
result-faster = { $time }短縮
result-slower = +{ $time }
result-tie = 同タイム
result-cleared = { $percent }%クリア
result-saved = 保存済み
result-best = 自己ベストは{ $time }
result-streak = { $wins }連勝
result-practice = 練習：記録なし
result-paused = 一時停止したゲームなので、記録は更新されません。
result-streak-ended = 連勝は{ $wins }で止まりました。
result-counting-guesses = 運任せの手を数えています...
result-no-guesses = 運任せの手はありませんでした。
result-lost-without-guess = この手の前に、運任せの手はありませんでした。
result-guesses = 運任せの手は{ $guesses }回で、無事に切り抜ける確率は{ $chance }でした。
result-guesses-ruled = 運任せの手は{ $guesses }回でした。クラシックなら、無事に切り抜ける確率は{ $chance }です。
result-slim-chance = 0.1%未満
result-unjudged = 盤面が複雑すぎて、{ $moves }手は判定できませんでした。
result-strict = 厳格モードでは、不要な運任せは必ず地雷に当たります。
result-difficulty = 難易度：{ $grade }。{ $steps ->
        [0] {""}
       *[other] 3つ以上の数字を使う難所が{ $steps }か所あります。
    }
result-best-speed = 速度の自己ベストです：{ $figure } 3BV/s。
result-best-efficiency = 効率の自己ベストです：IOE { $figure }。
result-best-no-flags = 旗なしでの自己ベストです。
result-best-for-bbbv = 3BVが{ $bbbv }の盤面での自己ベストです。
button-challenge = 挑戦状を送る
challenge-title = 挑戦状
challenge-friend = 友だち
challenge-start = この盤面での{ $name }のタイムは{ $time }です。
challenge-how = チェック印のマスから始めて、相手のバーと競いましょう。
challenge-won = あなたの勝ち
challenge-tied = 引き分け
challenge-lost = 友だちの勝ち
challenge-helped = お助けありでクリア
challenge-invitation = このメッセージ全体をコピーし、マインスイーパーで「ゲーム > 共有 > 貼り付け」を選んでください。このタイムに勝てますか
challenge-link-copied = リンクをコピーしました。友だちに送ると、この盤面でタイムを競えます。
challenge-code-copied = コードをコピーしました。友だちに送ってゲームに貼り付けてもらうと、タイムを競えます。
live-title = このゲーム
pace-you = あなた
pace-best = 自己ベスト
pace-to-beat = 目標 { $time }
pace-level = 互角
pace-ahead = { $time }リード
pace-behind = { $time }遅れ
button-new-game = 新規ゲーム
button-review = 振り返る
button-details = 詳細
button-all-figures = 全データ
button-practise-mistake = 間違いを復習
daily-title = デイリー盤面
daily-first-try = { $date }（UTC）の全員共通の盤面です。タイムが残るのは最初の挑戦だけです。
daily-again = { $date }の盤面は挑戦済みなので、今回は練習です。クリアすれば連続記録は続きます。
daily-past = { $date }の盤面です。期限を過ぎているため、連続記録には入りません。
daily-cleared = デイリー盤面クリア
daily-late = 期限後
daily-was-late = 期限後のプレイ
daily-practice = 練習
daily-streak = { $days }日連続
daily-share-title = マインスイーパー { $date }のデイリー盤面
button-copy-result = 結果をコピー
toast-result-copied = 結果をコピーしました。ネタバレは含まれません。
known-title = 既知の盤面
known-start = 共有された盤面か、プレイ済みの盤面です。元のゲームと同じく、チェック印のマスから始めてください。
known-no-start = 地雷は配置済みなので、最初のクリックでも踏むことがあります。
known-mines-may-move = 地雷は配置済みですが、このモードでは運任せの手に応じて動くことがあります。
known-practice = このゲームは練習なので、記録にはなりません。
ask-practice-title = 記録なしで続けますか？
ask-practice = ヒント、確率、1手戻すなどを使ったゲームは記録になりません。次のゲームからは元どおりです。この確認は今回だけです。
ask-analyse-in-game = いま局面を解析するとお助け機能の使用になり、プレイ中のゲームは記録になりません。
ask-try-title = 今日の挑戦を使い切りますか？
ask-spend-try = デイリー盤面でタイムが残るのは最初の挑戦だけです。続けると練習扱いになり、再挑戦してもタイムは残りません。
ask-end-try = デイリー盤面でタイムが残るのは最初の挑戦だけです。新しいゲームを始めると挑戦は終わり、再挑戦してもタイムは残りません。
ask-give-up-title = ゲームをあきらめますか？
ask-end-waiting = 中断中のゲームがあります。続けると、そのゲームは終了します。
ask-end-for-import = その盤面を始めると、プレイ中のゲームは終了します。
ask-end-for-retry = この盤面をやり直すと、プレイ中のゲームは終了します。
ask-end-long = このゲームは長く続いています。新しいゲームを始めると終了します。
button-give-up = あきらめる

## Today

today-title = 今日
today-days = { $days }日
today-in-a-row = 連続でクリア中です。
today-best-run = 最長記録は{ $days }日です。
today-untried = 運ゲーなしの中級です。タイムが残るのは最初の挑戦だけです。
today-unfinished = 最初の挑戦がまだ途中です。
today-tried = 最初の挑戦は終わりましたが、今日中にクリアすれば連続記録に入ります。
today-cleared = { $time }でクリアしました。
today-next-in-minutes = 次の盤面は{ $minutes }分後です。
today-next-in-hours = 次の盤面は{ $hours }時間後です。
today-calendar = カレンダー
today-calendar-legend = 色付きの日はクリア、星はお助けなしの一発クリアです。時計は期限後のクリア、点は未クリアです。
today-mistakes-due = { $due ->
        [0] 今は復習なし
       *[other] 復習が{ $due }問
    }
today-mistakes-why = 避けられた負けが、問題として出題されます。
today-played = 今日のプレイ
today-no-games = まだありません
today-practice = 練習{ $games }回
today-wins = { $games }戦{ $wins }勝
today-best = { $level }のベスト：{ $time }
speed-figure = { $speed } 3BV/s
button-history = 履歴
button-try-again = 再挑戦
date-day = { $month }月{ $day }日
date-month = { $year }年{ $month }月
date-weekday = { $day ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
speech-previous-month = 前の月
speech-next-month = 次の月
speech-begun = 開始済み
speech-cleared = クリア済み
speech-cleared-late = 期限後にクリア
speech-starred = 星付きでクリア

## Servers

server-ask-address = サーバーのアドレス（例：https://club.example）。使わない場合は空欄にします。
server-bad-address = サーバーのアドレスではありません。https://club.example や http://192.168.1.5:8080 のように入力してください。
server-nameless = プレイヤー{ $number }
server-unreachable = サーバー { $host } が応答しません。
server-not-understood = { $host } はマインスイーパーのサーバーではありません。
refused-update-game = このゲームはサーバー { $host } より古いバージョンです。ゲームを更新するか、ページを再読み込みしてください。
refused-update-server = サーバー { $host } はこのゲームより古いバージョンです。管理者に更新を依頼してください。
refused-too-much = お使いのネットワークからの通信が多すぎます。1分後にもう一度お試しください。
refused-too-slow = サーバーとの通信が遅すぎます。
refused-server-full = サーバーが満員です。後でもう一度お試しください。
refused-storage = サーバーは現在何も保存できません。ディスクがいっぱいの可能性があります。
refused-name = この名前はサーバーで使えません。設定で変更できます。
refused-unknown-player = サーバーにあなたや挑戦の情報が残っていません。次は新しいプレイヤーとしての挑戦になります。
refused-no-room = ルームが終了したか、コードが違います。
refused-room-full = ルームは満員です。
refused-removed = ホストがあなたをルームから退出させました。
refused-seat-taken = 別のウィンドウかタブでこのルームに入りました。席は1台につき1つです。
refused-too-late = ルームの状況が変わったため、その操作はもうできません。
refused-board = ルームの盤面は、地雷が1個以上で{ $cells }マス以下にしてください。
refused-no-board = このサイズでは運ゲーなしの盤面が見つかりませんでした。地雷の数を変えてみてください。
refused-time = 端末とサーバーの時計がずれています。
refused-too-many-moves = サーバーでのゲームは最大{ $moves }手までです。
refused-second-try = その日の挑戦は、すでに別のものが送信されています。
refused-not-found = そのデータはもうサーバーにありません。
refused-other = ゲームの送信内容をサーバーが拒否しました。どちらかの更新が必要かもしれません。

## Rooms

room-friends-title = 友だちとプレイ
room-no-server = レースや協力プレイにはサーバーが必要です。友だちの招待を貼り付けるか、付属の minesweeper-server を起動してアドレスを入力してください。
room-ask-invitation = 招待、ルームのコード、またはサーバーのアドレス
room-not-an-invitation = 招待ではありません。招待はリンクか、K7QD-2M のようなルームのコードです。
room-code-needs-server = コードだけでは、どのサーバーのルームか分かりません。リンク全体を送ってもらってください。
room-join-title = このルームに参加しますか？
room-join-host = { $host } に接続し、名前と操作内容を送信します。
room-join-leaves = 今いるルームからは退出します。
room-keep-server = 今後もこのサーバーを使う
room-connecting = { $host } に接続中...
room-reconnecting = 再接続中...
room-moves-count = そのまま続けてください。操作は接続が戻ったら送信されます。
room-is-left = ルームから退出しました。
room-title = ルーム
room-name = ルーム { $code }
room-invite-how = このリンクを友だちに送ってください。アカウントもインストールも不要です。
room-only-local = このリンクはこのコンピューターでしか使えません。招待するには、このコンピューターのネットワーク上のアドレスでサーバーに接続してください。
room-game = ゲーム
room-board = 盤面
room-match = 試合
room-first-to = { $wins ->
        [1] 1本勝負
       *[other] { $wins }本先取
    }
room-race-rules = 全員が同じ運ゲーなしの盤面を解きます。最速の人がラウンドの勝者で、地雷を踏むと脱落です。
room-together-rules = 運ゲーなしの1つの盤面を全員で解きます。誰かが地雷を踏むと全員終了です。
room-host-chooses = ゲームはホストが選びます。
room-players = プレイヤー
room-host = ホスト
room-watches = 観戦中
room-away = 離席中
room-is-ready = 準備完了
room-wins = { $wins }勝
room-needs-two = ラウンドを始めるには2人必要です。
room-waits-for-ready = 全員の準備ができるとラウンドが始まります。
room-ask-remove = { $name }さんを退出させますか？このルームには戻れなくなります。
room-ask-end-round = 全員のラウンドを中止しますか？勝てるのはクリア済みの人だけです。
room-ask-new-match = 新しい試合が始まり、全員の勝ち数が0に戻ります。
room-came = { $name }さんが参加しました。
room-went = { $name }さんが退出しました。
room-you-host = あなたがホストになりました。
room-game-changed = ホストがゲームを変更しました。
room-finished = { $name }さんが{ $time }でクリアしました。
room-round = ラウンド{ $number }
room-starts-in = 開始まで{ $seconds }秒...
room-out-at = { $share }で脱落
room-cells = { $cells }マス
room-place = { $place }位でした
room-you-are-out = 脱落しました
room-idle-warning = ほかの人が待っています。早く操作しないと脱落します。
room-out-for-idling = 2分間操作がなく脱落
room-you-finished = クリアしました
room-time-pending = サーバーに操作が届くまで計測は続きます。
room-servers-clock = サーバーの計測
room-cleared-together = みんなでクリア
room-hit-mine = { $name }さんが地雷を踏みました
room-round-ended = ラウンドは中止されました
room-you-win-round = このラウンドはあなたの勝ちです。
room-wins-round = このラウンドは{ $name }さんの勝ちです。
room-you-win-match = あなたの優勝です！
room-wins-match = { $name }さんの優勝です！
room-others-play = ほかの人はまだプレイ中です。盤面を選ぶと観戦できます。
room-whose-board = { $name }さんの盤面です。
room-waits-for = { $names }を待っています。
room-ready-players = 準備完了：{ $names }。
room-you-watch = このラウンドを観戦しています。
room-round-goes-on = ラウンドが進行中です。
room-still-in = このルームに参加中です。次のラウンドが始まるとルームに戻ります。
room-was-in = 前回の終了時、{ $host } のこのルームに参加していました。
ask-give-up-round = このラウンドから脱落します。
toast-invitation-copied = 招待をコピーしました。
button-paste-invitation = 貼り付け
button-type-it = 入力...
button-join = 参加
button-join-other = 別のルーム...
button-copy-invitation = 招待をコピー
button-leave-room = 退出する
button-back-to-room = 戻る
button-room = ルーム
button-ready = 準備OK
button-rematch = 再戦
button-your-name = 名前...
button-only-watch = 観戦のみ
button-start-now = すぐ開始
button-end-round = ラウンド中止
button-give-up-round = 棄権
button-remove = 退出させる
button-with-dialog = { $label }...

## The daily ranking

ranking-title = デイリーランキング
ranking-today = 今日のランキング
ranking-untried = ランキングへの挑戦は1回だけで、お助け機能や一時停止は使えません。「プレイ」を押すと計測が始まります。
ranking-running = ランキングへの挑戦は始まっていて、計測中です。
ranking-asking = サーバーから盤面を取得中...
ranking-offline = 代わりにオフラインのデイリー盤面を遊べます。連続記録は続きますが、ランキングには載りません。
ranking-empty = この日の盤面をクリアした人はいません。
ranking-your-name = プレイヤー名は「{ $name }」です。
ranking-try-first = リプレイは自分の挑戦の後で見られます。
ranking-place-of = あなたは{ $total }人中{ $place }位です。
ranking-wins = { $wins }人がクリア
ranking-sending = 結果を { $host } に送信中...
ranking-kept = 結果は保存済みです。送信できるようになりしだい送ります。
ranking-counted = { $time }でランキングに載りました。
ranking-place = { $time }で、今日のランキング{ $place }位です。
ranking-try-over = ランキングへの挑戦は終わりました。ほかの人のリプレイは「今日」で見られます。
ranking-not-counted = この挑戦はランキングに載りません。
ranking-column-place = 順位
ranking-column-name = 名前
button-whole-ranking = 全表示
button-play-offline = オフラインで
button-watch = 見る
speech-previous-day = 前の日
speech-next-day = 次の日

## The campaign

campaign-title = キャンペーン
campaign-stage = { $number }：{ $chapter }
campaign-place = 第{ $number }面（全{ $boards }面）
campaign-stars = 星{ $stars }個
campaign-standing = { $boards }面中{ $cleared }面をクリアしました。
campaign-star-why = ミスなし・ヒントなしで星がもらえます。
campaign-open-ahead = 次の3面はいつでも選べます。
campaign-rules = どの盤面も運任せなしで解けます。運任せの手は取り消されます。
campaign-slip = ミスです
campaign-taken-back = 今の手は取り消しました。続けてください。
campaign-cleared = 第{ $number }面クリア
campaign-star-earned = ミスなし・ヒントなしで、星を獲得しました。
campaign-with-hint = お助け機能を使いました。自力でクリアすると星がもらえます。
campaign-with-slips = ミスは{ $slips }回でした。ミスなし・ヒントなしでクリアすると星がもらえます。
campaign-next-chapter = 新しい章「{ $chapter }」が始まります。
campaign-finished = すべての盤面をクリアしました。
button-all-boards = 盤面一覧
button-start-again = 最初から
button-next-board = 次の盤面
chapter-one-number = 1つの数字
chapter-one-number-idea = 数字は周りの地雷の数です。接する閉じたマスがその数しかなければ、すべて地雷です。地雷がそろえば、残りは安全です。
chapter-one-one-idea = 1と1のように、2つの数字に必要な地雷が同数だとします。一方の閉じたマスがすべて他方にも接していれば、他方の残りのマスは安全です。
chapter-one-two-idea = 1の隣の2のように、隣より地雷が1個多く必要な数字があるとします。隣と共有しないマスが1つだけなら、そこは地雷です。
chapter-walls = 壁ぞい
chapter-walls-idea = まっすぐな壁ぞいでは、1-2-1は1の正面、1-2-2-1は2の正面が地雷です。先に各数字から旗の数を引いておきましょう。
chapter-chains = 長い連鎖
chapter-supposing-idea = あるマスを地雷と仮定して、その先をたどります。数字に矛盾が出れば、そのマスは安全です。「仮置き」を使うと楽に追えます。
chapter-summit = 頂上
chapter-summit-idea = グループ、連鎖、残り地雷数、仮定と、学んだすべてが必要です。じっくり考えましょう。安全なマスは必ずあります。

## Drafts and questions

draft-title = 仮置き
draft-how = クリックで安全、右クリックで地雷と仮定します。マスは開きません。
draft-how-by-touch = タップで安全、長押しで地雷と仮定します。マスは開きません。
draft-fits = 今のところ矛盾はありません。ただし、仮置きが正しいとは限りません。
draft-broken = { $numbers }個の数字と矛盾します。仮置きか旗が間違っています。
draft-too-many-mines = 地雷がカウンターの残り数を超えています。
draft-too-few-mines = 残りの地雷を置くマスが足りません。
button-clear = 消去
ask-cell-title = マスについて質問
ask-cell-choose = 閉じたマスを選んでください。
ask-cell-safe = このマスは安全です。
ask-cell-mine = このマスは地雷です。
ask-cell-unsettled = このマスはまだ確定しません。地雷の確率は{ $risk }です。
ask-cell-too-hard = 局面が複雑で計算しきれず、証明は見つかりませんでした。地雷の確率は約{ $risk }です。
ask-cell-goes-on = 別のマスを選ぶか、このカードを閉じてプレイに戻ってください。

## Settings

settings-title = 設定
settings-play = プレイ
settings-assists = 補助
settings-speed = 速度
settings-look = 表示
settings-controls = 操作
settings-sound-and-language = 音と言語
setting-opens-area = 初手で広く開く
setting-opens-area-why = オフでも初手は安全ですが、数字が1つしか出ないことがあります。
setting-question-marks = ？マーク
setting-question-marks-why = 旗のマスでもう一度旗の操作をすると、？マークになります。
setting-loose-chords = 余分な旗を許可
setting-loose-chords-why = 旗が数字より多くても、まとめ開きができます。
setting-small-beginner = 8 × 8の初級
setting-small-beginner-why = 初級を9 × 9ではなく、世界ランキングと同じサイズにします。
setting-ranked = 競技ルール
setting-ranked-why = 初級は8 × 8、初手は1マスだけ開くこともあり、まとめ開きは両クリックのみになります。お助け機能もロックされます。
setting-dim-assist = 済んだ数字を薄くする
setting-dim-assist-why = 周りに開くマスも旗を立てるマスもない数字を灰色にします。記録は通常どおりです。
setting-flag-assist = 数字クリックで旗を立てる
setting-flag-assist-why = 周りの閉じたマスがすべて地雷と確定していれば、旗を立てます。ベストタイムは別集計です。
setting-chord-assist = まとめ開きを連鎖させる
setting-chord-assist-why = 新しく出た数字も、旗がそろっていれば続けて周りを開きます。旗が間違っていれば負けです。ベストタイムは別集計です。
setting-lock-aids = お助け機能と補助をロック
setting-lock-aids-why = ヒント、確率、1手戻すと上記の補助を無効にして、キーの押し間違いからゲームを守ります。
setting-live-figures = リアルタイム統計
setting-live-figures-why = プレイ中はクリック数を、リプレイではその時点までの統計をカードに表示します。
setting-pace-bar = ペースバー
setting-pace-bar-why = このレベルの自己ベストより速いかどうかをカードに表示します。
setting-record-folder = 新記録のリプレイを保存
setting-record-folder-why = 記録を更新すると、ほかのソフトでも再生できるファイルにリプレイを保存します。
setting-record-folder-is = リプレイの保存先：{ $folder }
name-missing = 名前なし
setting-explain-losses = 負けた理由を解説
setting-explain-losses-why = その地雷を見抜けたかどうかをコーチが伝えます。
setting-name = 名前
setting-name-why = リプレイ、挑戦状、書き出した履歴に入り、サーバーではほかの人にも表示されます。
setting-server = サーバー
setting-server-why = 友だちと遊ぶルームや、ランキング付きのデイリー盤面を使えます。
button-enter-name = 入力...
setting-theme = テーマ
setting-theme-why = 「システム」は端末に合わせてライトかダークになります。
theme-classic = クラシック
theme-light = ライト
theme-dark = ダーク
theme-system = システム
theme-contrast = コントラスト
theme-skin = 自作スキン
setting-cell-size = マスの大きさ
setting-cell-size-why = 「自動」は盤面をウィンドウに合わせます。収まらない盤面はスクロールします。
cell-size-automatic = 自動
button-smaller = −
button-larger = +
setting-tool-strip = ツールバー
setting-tool-strip-why = ヒント、確率、戻す、一時停止、開く、旗のボタンを表示します。
setting-text-size = 文字の大きさ
setting-text-size-why = メニュー、ダイアログ、カードの大きさを、画面に収まる範囲で変えます。
setting-motion = アニメーション
setting-motion-why = マスが開くときに少し動き、新記録ではお祝いの演出が出ます。
motion-by-theme = ライトとダーク
motion-full = 常に
motion-reduced = なし
setting-negative-counter = カウンターのマイナス表示
setting-negative-counter-why = 旗が地雷より多いと、カウンターがマイナスになります。
setting-skin = スキン
setting-skin-why = 画像17枚のフォルダーから、自作のタイルを読み込みます。
button-load = 読み込む...
setting-number-click = まとめ開き
setting-number-click-why = 旗がそろった数字から、周りの残りのマスを開けます。両クリックはいつでも使えます。
setting-number-tap-why = 旗がそろった数字から、周りの残りのマスを開けます。
chord-by-click = クリック
chord-by-double-click = ダブルクリック
chord-by-no-click = 両クリック
setting-swap-buttons = マウスの左右を入れ替え
setting-swap-buttons-why = 盤面では右ボタンで開き、左ボタンで旗を立てます。
setting-hold-to-question = 長押しで？マーク
setting-hold-to-question-why = マスの上で左ボタンを0.5秒押し続けると、？マークが付きます。
setting-long-press = 長押し
setting-long-press-why = 旗が立つまでマスを押し続ける時間です。
setting-keys-why = 各キーの働きを確認、変更できます。
button-change = 変更...
setting-sound = 効果音
setting-sound-why = 開く、旗、勝ち、負けのそれぞれで短い音が鳴ります。
sound-off = オフ
sound-quiet = 小
sound-medium = 中
sound-loud = 大
setting-language = 言語
setting-language-why = メニュー、カード、コーチがこの言語になります。
language-system = システムと同じ

## Toasts

toast-next-game = 次のゲームから適用されます。
toast-assists-next-game = 旗とまとめ開きの補助は、次のゲームから変わります。
toast-start-here = チェック印のマスから始めてください。
toast-aids-locked = お助け機能はロック中です。コーチメニューで解除できます。
toast-no-aids = サーバーでのゲームでは、お助け機能は使えません。
toast-too-hard-to-rule = 局面が複雑すぎて、やむを得ない運任せだったか判定できません。
toast-copied = コピーしました。
toast-saved = 保存しました。
toast-no-region = マスはゲームが始まってから選択できます。
toast-region-idle = 選択範囲に、その操作ができるマスはありません。
toast-no-replay = そのゲームのリプレイは保存されていないか、読み込めません。
toast-copied-live = コピーしました。地雷の位置が分かるため、このゲームは練習になります。

## Dialogs

button-ok = OK
button-start-game = プレイ
button-cancel = キャンセル
button-continue = 続ける
button-reset = リセット...
button-erase = 全消去
button-previous = ‹
button-next = ›
button-fit = 全体
button-unfit = 元の倍率
button-keys = キー...
button-defaults = 初期化
key-backspace = ←
key-clear = C
custom-columns = 横
custom-rows = 縦
custom-mines = 地雷
custom-density = マスの{ $percent }%が地雷です。
custom-not-a-number = 「{ $field }」には整数を入力してください。「{ $text }」は整数ではありません。
level-beginner = 初級
level-small-beginner = 初級8×8
level-intermediate = 中級
level-expert = 上級
level-master = 達人
master-why = 達人の盤面は運任せなしで解けますが、必ず難所があります。厳格では、運任せの手は必ず地雷に当たります。
level-custom = カスタム
mode-title = モード
mode-classic = クラシック
mode-classic-why = 地雷はランダムに置かれるので、運が必要な盤面もあります。
mode-no-guess = 運ゲーなし
mode-no-guess-why = どの盤面も論理だけでクリアできます。
mode-fair = フェア
mode-fair-why = やむを得ない運任せは必ず安全です。不要な運任せは地雷に当たることがあります。
mode-strict = 厳格
mode-strict-why = やむを得ない運任せは安全で、不要な運任せは必ず負けになります。
mode-strict-no-guess = 厳格・運ゲーなし
mode-daily = デイリー
mode-race = レース
mode-together = 協力
mode-density = 密度
mode-no-guess-boards = 運ゲーなしの盤面
mode-no-guess-boards-why = 運に頼る場面がないので、運任せの手はすべて負けになります。
mode-ruling = この手が運任せかどうか確認中です。続くクリックは順に処理されます。
grade-title = 難易度
grade-any = 指定なし
grade-any-why = 簡単、普通、難しいのどれかになります。
grade-single = 簡単
grade-single-why = 数字を1つずつ見るだけで解けます。
grade-pair = 普通
grade-pair-why = 2つの数字を組み合わせる場面があります。
grade-deep = 難しい
grade-deep-why = いくつもの数字や、残り地雷数を使う場面があります。
best-title = ベストタイム
best-kind =
    { $level }：{ $columns } × { $rows }、地雷{ $mines }個
    { $rule }
best-opening = 初手で広く開く
best-safe = 初手は安全（競技と同じ）
best-no-guess = 運ゲーなし・難易度指定なし
best-single = 運ゲーなし・簡単
best-pair = 運ゲーなし・普通
best-deep = 運ゲーなし・難しい
best-flag-assist = 旗の補助あり
best-chord-assist = まとめ開きの補助あり
best-both-assists = 旗とまとめ開きの補助あり
best-daily =
    デイリー盤面
    最初の挑戦（新しい順）
best-daily-assisted =
    デイリー盤面（補助あり）
    最初の挑戦のみ表示
best-lost = 負け
best-abandoned = 棄権
best-vacant = –
best-record = 記録
best-paused = 一時停止
best-imported = 取り込み
reset-title = ベストタイムのリセット
reset-question = すべてのレベルとモードのベストタイムを消去しますか？以前のバックアップがないと元に戻せません。
practice-title = 練習
help-title = 遊び方
help-goal = 地雷のないマスをすべて開きましょう。数字は、周りの8マスにある地雷の数です。最初のクリックは必ず安全です。
help-open = 開く
help-open-how = { $button }クリックします。
help-flag = 旗
help-flag-how = { $button }クリックで地雷に旗を立てます。
help-chord = まとめ開き
help-chord-how = 旗がそろった数字をクリックすると、周りの残りが開きます。両クリック、中ボタン、Shift + クリックでも同じです。
help-hint-how = { $key }です。押すたびに証明が1行進みます。
help-new = 新規
help-new-how = 顔のボタンか{ $key }を押します。
help-left = 左
help-right = 右
help-keys-how = キーボードだけでもすべて操作できます。
help-tap-open-how = マスをタップします。
help-tap-flag-how = 長押しして離します。下の「旗」を選んでからタップしても立てられます。
help-tap-chord-how = 旗がそろった数字をタップすると、周りの残りが開きます。
help-view = 表示
help-view-how = ドラッグで移動、ピンチで拡大・縮小します。
help-tap-new-how = 顔をタップします。
about-title = マインスイーパーについて
about-version = マインスイーパー { $version }
about-licence = MITとApache 2.0のどちらかのライセンスを選べるフリーソフトウェアです。
about-credits = Bevyで制作しています。書体はNoto Sans CJKとSource Sans（SIL Open Font License）です。

## Sizes

size-bad-columns = 盤面の横は1～{ $most }マスです。
size-bad-rows = 盤面の縦は1～{ $most }マスです。
size-bad-mines = この盤面に置ける地雷は0～{ $most }個です。
size-bad-form = サイズは beginner、intermediate、expert、master か、30x16x99 のような「横x縦x地雷数」で指定します。
size-bad-shape = サイズの末尾には「:形」か「:形:wrap」を付けられます。形は { $shapes } です。
size-bad-wrap = この形は、このサイズではループできません。横{ $columns }、縦{ $rows }なら可能です。
shape-squares = 四角形
shape-hexagons = 六角形
shape-triangles = 三角形
shape-pentagons = 五角形
shape-octagons = 八角形
shape-snub = ねじれ
shape-kites = たこ形
shape-florets = 花形
shape-knight = ナイト
shape-cross = 十字
shape-wrapped = { $shape }（ループ）
shape-squares-why = 数字は、接する8マスにある地雷の数です。
shape-hexagons-why = 数字は、接する6マスにある地雷の数です。
shape-triangles-why = 数字は、辺か角で接する12マスにある地雷の数です。
shape-pentagons-why = 数字は、辺か角で接する7マスにある地雷の数です。
shape-octagons-why = 数字は、接するマスにある地雷の数です。八角形は8マス、四角形は4マスと接します。
shape-snub-why = 数字は、辺か角で接するマスにある地雷の数です。四角形は12マス、三角形は9マスと接します。
shape-kites-why = 数字は、辺か角で接する9マスにある地雷の数です。
shape-florets-why = 数字は、辺か角で接する8マスにある地雷の数です。
shape-knight-why = 数字は、チェスのナイトが1手で跳べる8マスにある地雷の数です。接するマスは数えません。
shape-cross-why = 数字は、上下左右の各2マスにある地雷の数です。
wrap-title = 端をループ
wrap-why = 向かい合う端がつながります。薄いマスは反対側の端の写しです。
setting-counted = 数える範囲を表示
setting-counted-why = 数字を指すと、その数字が数えるマスが分かります。
counted-everywhere = 常に
counted-on-shapes = 四角形以外
counted-where-apart = ナイトと十字

## Storage

store-file-damaged = ファイル { $file } が壊れていたため、もう一方のコピーを使いました。
store-file-missing = ファイル { $file } がなかったため、もう一方のコピーを使いました。
store-nothing-lost = 失われた結果やリプレイはありません。
store-lost = 結果などのデータ{ $entries }件と、リプレイ{ $replays }件が失われました。
store-both-damaged = 記録のコピーが両方とも壊れていたため、一部が欠けている可能性があります。読み込めたゲームは{ $games }件です。
store-damaged-kept = 壊れたファイルは「{ $place }」として残してあります。
store-old-damaged = 以前のバージョンのデータが壊れているため、結果に欠落や誤りがあるかもしれません。データはそのまま残します。読み込めたゲームは{ $games }件です。
store-old-results-lost = 最大{ $count }件の結果を読み込めませんでした。
store-old-replays-lost = リプレイ{ $count }件を読み込めませんでした。
store-old-games-lost = 中断したゲーム{ $count }件を読み込めませんでした。
store-restore-advice = バックアップがあれば、復元してその内容を取り戻せます。
store-none = フォルダー「{ $place }」に、このゲームのデータはありません。
store-game-damaged = 中断したゲームを読み込めませんでした。そのまま保存データ内に退避しました。
store-moves-lost = コピーが両方とも壊れていたため、中断したゲームの直近の手とタイムが失われました。
store-unusable-settings = 次の設定は、このバージョンにない値だったため初期値に戻しました：{ $names }。
store-newer = 保存データの一部は、より新しいバージョンのものです。このバージョンでは表示も変更もせず、そのまま残します。
store-not-saving = プレイはできますが、設定と記録は保存されません。{ $cause }
store-failed = フォルダー「{ $place }」に書き込めません：{ $cause }。
store-unreadable = フォルダー「{ $place }」を読み込めません：{ $cause }。
store-locked = 別のプログラムが保存データを使用中です。
store-no-resume = ストレージがいっぱいか使用できないため、このゲームを保存できません。ウィンドウを閉じるとゲームは終了します。
unfinished-title = 中断したゲーム
unfinished-waits = 前のゲームは「ゲーム > ファイル > 中断したゲーム」にあります。
unfinished-none = ほかに中断したゲームはありません。
unfinished-why = ウィンドウを閉じたり別のゲームを再開したりすると、途中のゲームはここに無期限で残ります。
unfinished-page = { $page } / { $pages }ページ
unfinished-size = { $columns } × { $rows }
unfinished-daily = デイリー { $date }
unfinished-state = { $time } · { $date }
unfinished-gone = そのゲームは別のウィンドウで再開されました。
store-no-folder = ホームフォルダーがありません。--data-dir で別のフォルダーを指定してください。

## Starting

start-bad-size = 「{ $size }」ではプレイできません。{ $cause }
start-bad-language = 「{ $tag }」という言語はありません。使える言語は { $tags } です。
start-bad-messages = このメッセージファイルの{ $line }行目に誤りがあります。
start-no-display = ディスプレイが見つかりません。デスクトップから起動してください。Linuxでは、DISPLAY か WAYLAND_DISPLAY に動作中のディスプレイを指定する必要があります。
start-no-graphics = このコンピューターでは描画できません。試した方法は次のとおりです。
    { $causes }
    グラフィックドライバーを更新してください。DebianやUbuntuでは、libvulkan1 と mesa-vulkan-drivers をインストールしてください。
start-no-driver = ドライバーが見つかりませんでした。
start-no-frame = ウィンドウに描画できませんでした。原因はデータフォルダーの log.txt にあります。
start-no-restart = グラフィックドライバーでエラーが起き（{ $failure }）、再起動もできませんでした：{ $cause }。ゲームは保存されています。
start-no-library = システムライブラリ { $library } がありません。DebianやUbuntuでは、libxkbcommon-x11-0、libxcursor1、libxi6、libxrandr2 をインストールしてください。
file-refused = { $file } を開けません。{ $cause }
file-missing = そのファイルは存在しません。
file-not-a-file = ファイルではなく、フォルダーかデバイスです。
file-unreadable = 読み込めません：{ $cause }
file-unknown-kind = バックアップでも、PNG、JPEG、WebPの画像でもありません。拡張子は、盤面なら .mbf、.abf、.board、.txt、局面なら .mine、リプレイなら .avf、.rmv、.mvf、.evf、.rawvf です。
file-not-a-replay = 拡張子が .avf、.rmv、.mvf、.evf、.rawvf のどれでもありません。
file-cut = 途中で切れています。
file-too-long = { $most } MBを超えています。
file-misnamed = 中身が拡張子と一致しません。
file-version = 形式のバージョンが{ $version }で、このゲームは対応していません。
file-other-rules = クリックの動作が異なるルールでプレイされています。
file-bad-event = 不明な種類のイベント（{ $code }）が含まれています。
file-bad-header = 有効な「{ $key }:」の行がありません。
file-bad-line = { $line }行目は、盤面の行としてもイベントとしても不完全です。
file-mine-count = 地雷の数が記載と一致しません。
file-too-big-to-write = この形式で保存できるのは、縦横とも255マスまでです。
file-needs-squares = { $format }で保存できるのは、ループしない四角形の盤面だけです。この盤面の形は{ $shape }です。
file-too-long-to-write = このゲームは長すぎて、この形式では保存できません。
file-not-written = { $file } に書き込めません：{ $cause }
file-is-store = { $file } はゲーム自体の記録ファイルなので、書き込めません。別の名前にしてください。
replace-refused = { $file } は上書きしませんでした。
replace-other-kind = 書き込もうとしたものとは種類の違うファイルです。
replace-unreadable = データフォルダーにないゲームを含むバックアップかもしれません。
replace-fuller = データフォルダーより内容の多いバックアップです。上書きすると、ゲーム{ $games }件、リプレイ{ $replays }件、レッスンと問題{ $training }件が失われます。
replace-fuller-table = この表には、新しい表にはないゲームや列があります。
replace-same-file = --back-up と --csv に同じファイルが指定されています。
replace-by-force = ファイル名とデータフォルダーを確認してください。それでも上書きするには --force を付けます。
replace-other-name = 別の名前にするか、先にそのバックアップを復元してください。
file-stopped = 中止したため、ファイルの書き込みや変更はしていません。
csv-saved = 履歴を { $file } に保存しました。ゲームは{ $games }件です。
file-no-dialog = ファイル選択画面を表示できませんでした。Linuxでは、xdg-desktop-portal か zenity をインストールしてください。
save-title = このゲームを保存
save-evf = リプレイ
save-evf-why = このゲームでも、ほかのソフトでも開けます。
save-rawvf = テキスト形式のリプレイ
save-rawvf-why = スクリプトや解析ツール向けです。
save-board = 盤面のみ
save-board-why = 手順は含めず、地雷の配置だけを保存します。
button-save-as = .{ $extension }で保存
backup-not-one = このゲームのバックアップではないか、壊れています。
backup-damaged = { $position }バイト目付近が壊れているため、何も復元していません。
backup-newer = より新しいバージョンのゲームで作られています。
backup-part-too-long = { $most } MBを超える部分があるため、何も復元していません。
backup-too-deep = 入れ子が{ $most }段を超える部分があるため、何も復元していません。
backup-too-many-objects = オブジェクトが{ $most }個を超える部分があるため、何も復元していません。
backup-too-many-values = 値が{ $most }個を超える部分があるため、何も復元していません。
backup-too-many-entries = データかリプレイが{ $most }件を超えるため、何も復元していません。
backup-history-too-long = リプレイを除いた履歴が{ $most } MBを超えるため、何も復元していません。
backup-title = バックアップ中
backup-play-on = その間もプレイを続けられます。
backup-saved = バックアップを { $file } に保存しました。
backup-counts = ゲーム{ $games }件、リプレイ{ $replays }件です。
backup-without-store = 保存データを読み込めなかったため、バックアップにはこのウィンドウのメモリ上の内容しかない可能性があります。
restore-title = 復元中
restore-done = 復元が完了しました。ゲーム{ $games }件、リプレイ{ $replays }件を追加しました。
restore-training = レッスンと問題を{ $count }件追加しました。
restore-unknown-entries = このバージョンで扱えないデータが{ $count }件あります。新しいバージョン用にそのまま残します。
restore-damaged-replays = バックアップ内のリプレイ{ $count }件は、壊れているため除外しました。
restore-unusable-settings = 設定{ $count }件は、このバージョンにない値のため除外しました。
restore-damaged-skin = バックアップ内のスキンは、壊れているため除外しました。
restore-stopped = 復元を中止しました。追加済みの分は残り、同じファイルをもう一度復元すれば完了します。
restore-unfinished = 復元を完了できませんでした。{ $cause }同じファイルをもう一度復元すると、続きから再開します。
import-title = 取り込み中
import-progress = { $files }ファイル中{ $done }件目です。
import-done = 取り込み
import-players = 取り込んだプレイヤー
import-players-why = 誰のゲームを自分の記録に含めるか選びます。
import-sources = リプレイを取り込む
import-sources-why = ほかのソフトでのゲームを履歴に追加します。ウィンドウへのドロップでも追加できます。
import-folder = フォルダー
import-folder-why = サブフォルダーも含め、すべてのリプレイを取り込みます。
import-files = ファイル
import-files-why = AVF、RMV、MVF、EVF、RAWVFに対応しています。
button-folder = フォルダー...
button-files = ファイル...
import-added = ゲーム{ $games }件を履歴に追加しました。
import-repeated = { $games }件は追加済みでした。
import-not-saving = 保存できないため、取り込みを中止しました。保存できるようになってから同じファイルを取り込めば完了します。
import-stopped = 取り込みを中止しました。同じファイルをもう一度取り込めば完了します。
import-skipped = { $files ->
        [1] { $file } をスキップしました。
       *[other] { $file } など{ $files }件をスキップしました。
    }{ $cause }
import-no-move = マスが1つも開かれていません。
import-nothing = 読み込めるリプレイがありませんでした。
import-whose = あなたはどのプレイヤーですか？記録とグラフには自分のゲームだけが入ります。
button-more-names = ほかの名前
import-own = { $games }件（自分のゲームに含める）
import-not-own = { $games }件（自分のゲームに含めない）
import-claimed = 自分のゲームとして集計されます。
import-not-claimed = 自分のゲームとして集計するには、--as-mine を付けるか、「ゲーム > ファイル > リプレイを取り込む」で自分の名前を選んでください。
file-wrong-length = ヘッダーでは{ $expected }バイトのはずですが、実際は{ $actual }バイトです。
file-mine-off-board = 列{ $column }、行{ $row }（0始まり）の地雷が盤面の外にあります。
file-mine-repeated = 列{ $column }、行{ $row }（0始まり）の地雷が重複しています。

## The web

web-storage-off = このブラウザーでは、ページがデータを保存できません。
web-storage-full = このサイト用のブラウザーのストレージがいっぱいです。何も削除されていません。バックアップを取り、端末の空き容量を増やしてください。
web-storage-failed = ブラウザーのストレージでエラーが起きました（{ $cause }）。ページを再読み込みすると直るかもしれません。
web-backup-handed-over = ブラウザーがバックアップをダウンロードしています。
web-risk-title = 記録を守りましょう
web-risk = このブラウザーは、容量が不足したときや1週間使わなかったときに、記録を削除することがあります。バックアップがあれば安心です。
web-risk-back-up = バックアップ
web-home-risk = このブラウザーは、1週間使わないと記録を削除します。ゲームをホーム画面に追加すれば、記録はずっと残ります。
web-home-show-steps = 手順を見る
web-home-title = この端末に記録を残す
web-home-why = ホーム画面のアプリなら記録はずっと残りますが、最初は空です。次の手順で記録を引き継げます。
web-home-back-up = 1. 「バックアップ」をタップします。ファイルは「ダウンロード」に入ります。
web-home-install = 2. ブラウザーの共有ボタンから「ホーム画面に追加」をタップします。
web-home-restore = 3. ホーム画面からゲームを開き、「バックアップから復元」でファイルを選びます。
web-home-empty-title = ブラウザーで遊んでいましたか？
web-home-empty = このアプリの記録はブラウザーとは別です。引き継ぐには、ブラウザーでバックアップを取り、ここで復元してください。
web-home-restore-now = バックアップから復元
web-bad-seed = 「{ $seed }」はシードではありません。シードは0～{ $most }の整数です。
web-no-language = { $language }をダウンロードできませんでした。次回の起動時に再試行します。
web-copy-by-hand = これをコピーしてください：
web-paste-by-hand = 盤面のコードかリンクを貼り付けてください：
web-role-button = ボタン
web-role-field = 入力欄
web-role-menu = メニュー
web-role-dialog = ダイアログ
page-title = マインスイーパー
page-description = 運ゲーなしの盤面、解き方を教えるコーチ、友だちとのレースが楽しめる定番ゲームです。
page-loading = ゲームを読み込み中
page-no-webgl = このゲームにはWebGL2が必要ですが、このブラウザーでは非対応か無効です。ハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。
page-no-download = ゲームをダウンロードできませんでした。接続を確認して、もう一度お試しください。
page-stopped = ゲームが停止しました。保存済みの記録は無事です。
page-retry = 再試行
page-no-script = このゲームにはJavaScriptが必要です。

## Sharing and dealing

share-too-big = この盤面は大きすぎて共有できません。コードが{ $most }文字を超えます。
share-pttacg-too-big = この盤面はPTTACGリンクには大きすぎます。縦横とも{ $most }マスまでです。
share-not-a-code = 盤面のコードやリンクではありません。
share-unknown = 盤面ではありません。読み込めるのは、このゲームのコードとリンク、PTTACGリンク、Tatham ID、.boardファイル、*と点の格子、16進数のMBF、.mineの局面、スクリーンショットです。
share-only-a-number = ゲーム番号だけで地雷の配置がないため、ここではプレイできません。
share-bad-pttacg = PTTACGリンクが途中で切れているか、間違っています。
share-bad-tatham = Tatham IDが途中で切れているか、間違っています。
share-bad-board-file = .boardファイルが途中で切れているか、数字と地雷が合っていません。
share-bad-row = { $line }行目は、盤面の行として不完全です。
share-bad-hex = この16進数データはMBFの盤面ではありません。
share-damaged = 盤面のコードが途中で切れているか、間違っています。
share-newer = この盤面のコードは、より新しいバージョンのものです。
share-too-long = 盤面のコードにしては長すぎます。コードは最大{ $most }文字です。
clipboard-failed = クリップボードを使用できません：{ $cause }
deal-title = 盤面を作成中
deal-working = 運ゲーなしの盤面を探しています...
deal-too-dense = 運ゲーなしの盤面は、初手で広く開く必要があります。そのマスから始める場合、置ける地雷は最大{ $most }個です。
deal-try-corner = 運ゲーなしの盤面は初手で広く開く必要がありますが、そのマスからでは地雷を置く場所が足りません。角からなら始められます。
deal-not-found = このサイズと難易度では、運ゲーなしの盤面が見つかりませんでした。地雷を減らすか、「ゲーム > ゲームを選ぶ」で難易度かモードを変えてください。

## The coach

percent = { $percent }%
button-close = 閉じる
button-why = なぜ？
button-play = 実行
button-next-line = 次へ
button-done = 完了
button-undo = 戻す
button-retry = やり直す
button-stop = 停止
coach-thinking = 考え中...
coach-playing = 自動プレイ中
coach-your-move = あなたの番です。
button-hint = ヒント
button-next-hint = 次のヒント
button-odds = 確率
odds-not-yet = 確率は最初のクリックの後に表示されます。
odds-untouched = 数値のないマスは、どれも{ $risk }です。
odds-all-shown = 閉じたマスすべてに確率を表示しています。
odds-wrong-flags = オレンジの枠の旗{ $flags }本は、数字と矛盾します。
odds-legend = 数値は地雷の確率です。チェック印は安全、×印は地雷です。
hint-opening = 最初のクリックは安全です。チェック印のマスがおすすめです。
toast-guess-needs-button = この手は運任せです。開くには「実行」を選んでください。
hint-wrong-flag = 印の付いた旗は、数字から間違いだと分かります。
hint-look = { $numbers }に注目しましょう。
hint-look-total = 残りの地雷を数えて、{ $numbers }に注目しましょう。
hint-look-total-alone = 残りの地雷を数えましょう。
hint-one-number = この{ $number }
hint-several-numbers = 印の付いた{ $numbers }個の数字
hint-nothing-provable = 安全と確定できるマスはありません。
hint-too-hard = 局面が複雑で計算しきれないため、確率は推定値です。
hint-only-estimates = この局面から分かる範囲では、確実に安全なマスはありません。確率は推定値です。
hint-best-guess = 運に任せるなら丸印のマスが最善で、地雷の確率は{ $risk }です。
hint-guess-is-safe = このモードでは、やむを得ない運任せは安全です。
hint-not-safest = 最も安全なマスは{ $least }ですが、{ $why }。
guess-fifty-fifty = この2択は決して解消できず、今開けばほかの場所の手がかりになるかもしれません
guess-look-ahead = こちらのほうが次の安全な手につながりやすくなります
guess-end-game = こちらのほうが勝ちになる展開が多くあります
verdict-chord = 印の付いた旗{ $flags }本が間違っていたため、まとめ開きで地雷を踏みました。
verdict-provable = このマスは、数字から地雷と確定していました。
verdict-needless = 地雷の確率が{ $risk }の、不要な運任せでした。チェック印の{ $cells }マスは確実に安全でした。
verdict-bad-luck = 不運でした。
verdict-nothing-provable = 安全と確定できるマスはありませんでした。
verdict-fifty-fifty = ほかのどの手でも解消できない、完全な2択でした。
verdict-sealed = 枠で囲んだマスは孤立していて、ほかの手では手がかりを得られませんでした。
verdict-best-guess = 地雷の確率は{ $risk }で、運任せとしては最善でした。良い選択です。
verdict-worse-guess = この手の地雷の確率は{ $risk }でしたが、丸印のマスなら{ $best }で済みました。
verdict-unknown = 計算しきれないほど複雑な局面で、この手の地雷の確率は約{ $risk }でした。

## Proofs

pattern-satisfied = 地雷がそろった数字
pattern-filled = マスの数がぴったり
pattern-one-one = 1-1の定石
pattern-one-two = 1-2の定石
pattern-two-numbers = 2つの数字
pattern-one-two-one = 1-2-1の定石
pattern-one-two-two-one = 1-2-2-1の定石
pattern-corner = 角の定石
pattern-group = 複数の数字
pattern-chain = 連鎖
pattern-count = 地雷を数える
pattern-cases = 仮定してみる
walk-premises = まずは地雷から
walk-place = { $line } / { $lines }
walk-then = すると、{ $line }
mines = { $mines }個
more-mines = あと{ $mines }個
amount-exactly = ちょうど{ $mines }
amount-at-most = 多くても{ $mines }
amount-at-least = 少なくとも{ $mines }
amount-bare = { $mines }個
amount-own-mines = 地雷が{ $mines }個
amount-last-mines = 残りの地雷が{ $mines }個
amount-spelt = { $count }
amount-only-cells = { $count ->
        [0] 1マスもありません
       *[other] { $figure }マスしかありません
    }
amount-other-cells = { $count ->
        [1] ほかの1マス
       *[other] ほかの{ $figure }マス
    }
walk-list-goes-on = { $first }、{ $last }
walk-list-ends = { $first }、{ $last }
walk-many-groups = この{ $figure }グループ
walk-touches = 周り
walk-sees = 範囲内
walk-reduced = { $number }の{ $touches }にはすでに地雷が{ $has }あるので、{ $needs }と見なせます。
walk-satisfied = { $number }の{ $digit ->
        [0] { $touches }に地雷はない
       *[other] 地雷はすでにそろっている
    }ので、{ $found }です。
walk-filled = { $number }には地雷が{ $needs }必要で、候補は{ $cells }。よって、{ $found }です。
walk-holds-all = { $number }の{ $touches }にある{ $cells }を{ $letter }とします。ここに{ $own }あります。
walk-holds-rest = { $number }に残っている{ $cells }を{ $letter }とします。ここに{ $own }あります。
walk-holds-again = { $number }に残っているのは{ $letter }だけなので、{ $letter }には{ $own }あります。
walk-allows = { $number }の{ $touches }には{ $named }があります。必要な地雷は{ $needs }だけなので、{ $letter }の地雷は{ $holds }です。
walk-divides = { $number }には、{ $named }と{ $others }で合わせて地雷が{ $needs }必要です。
walk-divides-again = { $number }には、{ $groups }の中に地雷が{ $needs }必要です。
walk-divides-among-groups = { $number }には、{ $named }と{ $groups }で合わせて地雷が{ $needs }必要です。
walk-divides-among-all = { $number }には、{ $named }、{ $groups }、{ $others }で合わせて地雷が{ $needs }必要です。
walk-passes = { $groups }の地雷は{ $listed ->
        [1] { $given }
       *[other] 合わせて{ $given }
    }なので、{ $letter }の地雷は{ $holds }です。
walk-passes-from-cells = ほかのマスの地雷は多くても{ $others }個なので、{ $letter }の地雷は{ $holds }です。
walk-passes-from-all = { $groups }の地雷は{ $listed ->
        [1] { $given }
       *[other] 合わせて{ $given }
    }、ほかのマスは多くても{ $others }個です。よって、{ $letter }の地雷は{ $holds }です。
walk-weighs = { $number }には地雷が{ $needs }必要です。{ $groups }はすべてその{ $touches }にあり、{ $groups }の地雷は{ $listed ->
        [1] { $holds }
       *[other] 合わせて{ $holds }
    }です。
walk-satisfied-by-groups = { $number }に必要な地雷{ $count }個は{ $groups }でそろうので、{ $found }です。
walk-filled-beyond-groups = { $number }には{ $groups }の外に地雷が{ $mines }必要で、候補は{ $cells }。よって、{ $found }です。
walk-groups-full = { $number }にはあと{ $mines }の地雷が必要で、{ $listed ->
        [1] 残っているのは{ $groups }だけ
       *[other] これは{ $groups }に入る上限
    }です。よって、{ $settled }です。
walk-groups-full-by-total = 残る地雷は{ $mines }で、これは{ $groups }に入る上限です。よって、{ $settled }です。
walk-groups-capped = { $groups }にこれ以上地雷があると、{ $number }には多すぎます。よって、{ $settled }です。
walk-groups-capped-by-total = { $groups }にこれ以上地雷があると、盤面の総数を超えます。よって、{ $settled }です。
walk-settled = { $groups }の地雷は{ $listed ->
        [1] ちょうど
       *[other] それぞれちょうど
    }{ $each }個
walk-all-settled = どのグループも地雷はちょうど{ $each }個
walk-suppose = { $found }だと仮定します。
walk-suppose-too = さらに、{ $found }だと仮定します。
walk-too-many = しかしそれでは、{ $number }の{ $touches }の地雷が{ $mines }になり、多すぎます。
walk-too-many-in-groups = しかしそれでは、{ $number }の地雷が少なくとも{ $mines }になり、多すぎます。
walk-too-few = しかしそれでは、{ $number }には地雷が{ $needs }必要なのに、候補が{ $cells }。
walk-too-few-beyond-groups = しかしそれでは、{ $number }には{ $groups }の外に地雷が{ $mines }必要なのに、候補が{ $cells }。
walk-refuted = よって仮定は成り立たず、{ $found }です。
walk-refuted-within = よって直前の仮定は成り立たず、{ $found }です。
walk-likewise = 同じ理由で、{ $found }です。
walk-mines-left = { $left ->
        [0] 地雷はすべて見つかっています
       *[other] 見つかっていない地雷はあと{ $left }個です
    }。
walk-groups-hold = { $groups }の地雷は、合わせて{ $holds }です。
walk-none-left = よって、{ $found }です。
walk-total-used-up = { $left ->
        [1] 最後の地雷は
       *[other] 残り{ $left }個の地雷はすべて
    }{ $groups }の中にあるので、{ $found }です。
walk-no-more-cells = マスもその数しか残っていないので、{ $found }です。
walk-total-fills = 残る{ $count }個の地雷は{ $groups }の外にあるはずで、候補は{ $cells }。よって、{ $found }です。
walk-total-exceeded = しかしそれでは、盤面の地雷が総数を超えてしまいます。
walk-total-exceeded-by-groups = しかしそれでは、{ $groups }の地雷が残り地雷数を超えてしまいます。
walk-total-unmet = しかし、盤面に残る候補は{ $cells }。これでは足りません。
walk-total-unmet-beyond-groups = しかしそれでは、{ $groups }の外に地雷が{ $mines }必要なのに、候補が{ $cells }。
walk-numbers-and-total = { $numbers }と地雷の総数
walk-few-layouts = 短い証明はありません。ただし、{ $clues }に合う地雷の配置は{ $layouts }通りだけです。
walk-many-layouts = 短い証明はありません。{ $clues }に合う地雷の配置をすべて試す必要があります。
walk-layout = { $shown }が{ $ordinal }番目の配置です。
walk-layouts-agree = 条件に合うどの配置でも、{ $found }です。
pictured-number = この{ $digit }
pictured-numbers = 印の付いた数字
pictured-covered-cells = 閉じた{ $figure }マス
pictured-cells = { $figure }マス
pictured-new-group = { $letter }の{ $figure }マス
pictured-layout = これ
pictured-are-safe = { $cells ->
        [1] マスは安全
       *[other] マスはすべて安全
    }
pictured-are-mines = { $cells ->
        [1] マスは地雷
       *[other] マスはすべて地雷
    }
pictured-covered = そこにある閉じた{ $are }
pictured-other = この数字の残りの{ $are }
pictured-dashed = 点線の{ $are }
pictured-newly-dashed = 新しい点線の{ $are }
pictured-newly-marked = 新しく印の付いた{ $are }
pictured-ticked = チェック印の{ $are }
pictured-crossed = ×印の{ $are }
pictured-ticked-and-crossed = チェック印は安全、×印は地雷
pictured-last-cells = { $cells ->
        [1] そのマスは地雷
        [2] どちらも地雷
       *[other] すべて地雷
    }
pictured-all-others = ほかの閉じたマスはすべて安全
pictured-each = どれも地雷

## The analysis board

analysis-title = 解析
analysis-size-title = サイズ・形・地雷数
analysis-ask = 理由を聞く
analysis-how-to-ask = マスを選ぶと理由を表示します。編集するにはタイルを選んでください。
analysis-how-to-edit = 選んだマスがこのタイルになります。?のタイルでは理由を聞けます。
analysis-proved = { $safe }マスが安全{ $mines ->
        [0] です。
       *[other] で、{ $mines }マスが地雷です。
    }
analysis-cleared = 安全なマスはすべて開いています。
analysis-not-proved = 証明があるのは、チェック印か×印のマスだけです。
analysis-cannot-draw = この局面は複雑すぎて地雷を配置できないため、プレイできません。
button-size = サイズ...
misfit-too-great = 印の付いた数字（{ $place }）の周りに、閉じたマスが足りません。
misfit-conflict = { $numbers ->
        [1] 印の付いた数字（{ $place }）に合う地雷の配置はありません。
       *[other] 印の付いた{ $numbers }個の数字は、同時には成り立ちません（{ $place }）。
    }
misfit-too-few-mines = これらの数字には、地雷が全部で少なくとも{ $least }個必要です。総数は合っていますか？
misfit-too-many-mines = この盤面に入る地雷は、全部で最大{ $most }個です。総数は合っていますか？
misfit-total = これらの数字と地雷数の両方に合う配置はありません。総数は合っていますか？
total-title = 地雷数と盤面の端
total-mines = 地雷の総数
total-how = 不明なら空欄にしてください。多くのゲームのカウンターは残り数なので、旗の数を足してください。
total-goes-on = 盤面が先に続いているかもしれない端：
total-unknown = 地雷の総数が不明なため、確率は推定値です。
total-cut = 盤面が続いている可能性があるため（{ $edges }）、切れ目の数字は根拠になりません。
total-edges = { $first }、{ $next }
total-offer = 地雷は全部で{ $mines }個ですか？
total-known = 地雷は全部で{ $mines }個です。
button-set-total = 地雷数...
button-yes = はい
edge-left = 左
edge-right = 右
edge-top = 上
edge-bottom = 下

## Screenshots

picture-reading = 画像を読み取り中...
picture-title = 読み込んだ画像
picture-size = { $columns } × { $rows }マスです。
picture-doubts = 読み取りにくかった{ $cells }マスに枠を付けました。
picture-how-to-correct = マスを選ぶと修正できます。
picture-which-tile = 青い枠のマスの正しいタイルを選んでください。
picture-also-mended = 同じ見た目のほかの{ $cells }マスも修正しました。
picture-still-doubts = この証明は枠付きのマスを前提にしていますが、読み違いの可能性があります。
picture-misfit = どこかに誤りがあります。画像と見比べてください。
picture-cut-proves-nothing = この範囲に確実に安全なマスはありません。盤面全体の画像を使うか、これで全体なら「地雷数...」で指定してください。
picture-won = このゲームは終了しています。安全なマスはすべて開いています。
picture-lost = 地雷が見えているので、このゲームは終了しています。ここでは地雷を閉じたマスとして扱います。
picture-too-large = この画像は{ $width } × { $height }ピクセルです。上限は{ $millions }メガピクセルで、1辺は{ $side }ピクセルまでです。
picture-damaged = 画像が壊れているか、ここでは読み込めない形式です。
picture-other-kind = PNG、JPEG、WebPの画像ではありません。
button-show-picture = 画像を表示
button-find-safe = 安全なマスを探す
button-mark-corners = ずれていたら角を指定
button-analyse-freely = 編集して確率を見る
button-read-board = 読み取る
corners-title = 盤面の位置を指定
corners-no-board = この画像にマインスイーパーの盤面は見つかりませんでした。
corners-failed = 指定した角の間に、マス目が見つかりませんでした。
corners-how = マス目全体の対角2か所に印を付けてください。印はドラッグできます。
corners-keys = 矢印キーで印を動かし、Shiftで微調整します。スペースで印を切り替え、Enterで読み取ります。
position-no-size = 30x16x99 のような、盤面サイズの行がありません。
position-bad-line = 局面の{ $line }行目に誤りがあります。{ $cause }
position-bad-cell = 「{ $found }」はマスを表しません。使えるのは0～8、H（閉じたマス）、F（旗）です。隣接マスの多い形では、9と、10～12を表すA～Cも使えます。
position-bad-row = この行は{ $found }マスですが、盤面の横は{ $expected }マスです。
position-missing-rows = 局面が{ $expected }行中{ $found }行しかありません。

## Lessons

training-title = トレーニング
learn-title = レッスンと問題
learn-lessons = レッスン
learn-puzzles = 問題
learn-progress = 成績
welcome-title = 初めてですか？
welcome-offer = 遊び方は1分で学べます。すぐに始めてもかまいません。
button-teach-me = 教わる
button-start = 開始
button-again = もう一度
button-choose = 選ぶ
button-practise = 練習
button-show-me = 解説
button-show-again = 証明をもう一度見る
button-your-turn = やってみる
button-go-on = 続ける
button-next-puzzle = 次へ
button-next-lesson = 次のレッスン
button-no-guessing = 運ゲーなしで遊ぶ
button-must-guess = 運任せしかない
button-learn-pattern = レッスンで学ぶ
how-by-left-button = クリックしてください
how-by-right-button = 右クリックしてください
how-by-tapping = タップしてください
how-by-holding = 長押しして指を離してください
how-by-key = 選んで{ $key }を押してください
first-open-title = マスを開く
first-open = いくつかのマスには地雷が隠れていて、それ以外をすべて開けば勝ちです。チェック印のマスは安全なので、そこを{ $how }。
first-flag-title = 地雷に旗を立てる
first-flag = 数字は、接している地雷の数です。この{ $number }に接する閉じたマスは1つだけなので、そこが地雷です。旗を立てるには、そのマスを{ $how }。
first-read-title = 数字を読む
first-read = この{ $number }の地雷はもう見つかったので、接するもう1つのマスは安全です。開くには、そのマスを{ $how }。
first-chord-title = まとめて開く
first-chord = この{ $number }も旗がそろっています。この数字から、周りの残りのマスを一度に開けます。数字を{ $how }。
first-slip = ここでは別の操作をするので、今の手は取り消しました。
first-slip-on-mine = その地雷を開くと負けになるので、今の手は取り消しました。
first-win-title = クリアしましょう
first-win = 同じ要領で、残りの安全なマスを開きましょう。左上のカウンターは、まだ旗のない地雷の数です。
first-lost = 本番ならここで終わりです。1手戻して、数字を読み直しましょう。
first-won = 普通の盤面では、運任せになる場面もあります。このゲームには、論理だけで必ずクリアできる盤面もあります。
lessons-done = 全{ $lessons }レッスン中{ $done }レッスンを終えました。
lesson-numbered = { $place }. { $name }
lesson-next = 次：{ $name }
lesson-finished = { $place }. { $name } ✓
lesson-done = レッスン完了
lesson-first-game = 初めてのゲーム
lesson-reduction = 旗の数を引く
lesson-fifty-fifty = 完全な2択
lesson-safest-guess = 運任せの選び方
idea-first-game = マスを開き、数字を読み、地雷に旗を立ててクリアします。
idea-filled = 数字に接する閉じたマスが必要な地雷と同じ数なら、すべて地雷です。
idea-satisfied = 数字の地雷がそろっていれば、周りのほかのマスはすべて安全です。
idea-one-one = ある1の閉じたマスがすべて別の1にも接していれば、2つは同じ地雷を共有します。後者の1の残りのマスは安全です。
idea-one-two = 2が1と共有するマスには、地雷は1個までしか入りません。2の残りのマスが1つだけなら、そこは地雷です。
idea-reduction = 数字から旗の数を引きましょう。旗が2本ある3は、1と同じです。定石はよく旗の陰に隠れています。
idea-one-two-one = まっすぐな壁ぞいの1-2-1では、両方の1の正面が地雷です。2の正面は安全です。
idea-one-two-two-one = まっすぐな壁ぞいの1-2-2-1では、両方の2の正面が地雷です。1の正面は安全です。
idea-corner = 角を囲む数字が1-3-1なら角のマスは地雷、2-2-2なら安全です。
idea-group = 2つの数字から、3つ目の数字の地雷が一部ずつ分かることがあります。それを足して、残りを考えましょう。
idea-chain = ある数字から分かったことは、隣の数字へ、さらにその隣へとつなげられます。
idea-cases = あるマスを地雷と仮定して、その先をたどります。数字に矛盾が出れば、そのマスは安全です。
idea-count = 終盤はカウンターも手がかりです。数字の周りで残りの地雷を使い切るなら、ほかのマスは安全です。
idea-fifty-fifty = どうしても見分けられない2マスもあります。待っても無駄なので、すぐにどちらかを開きましょう。
idea-safest-guess = 安全と確定できるマスがなくても、ほかよりずっと安全なマスはあります。
example-pair = 隣の数字から、この2マスのどちらか一方だけが地雷だと分かります。
example-one-way = 地雷がこちらにあっても、数字はすべて合います。
example-other-way = 逆でも同じように合います。この先開けるマスに、片方だけに接するものはありません。
example-take-it = つまり、待っても無駄です。今開きましょう。無事なら、新しい数字がほかの場所の手がかりになるかもしれません。
example-odds = これが確率です。地雷1個の候補が2マスしかない数字より、候補の多い数字の周りのほうが安全です。
example-safest = 丸印のマスが最も安全です。数字に接するマスと、どの数字にも接しないマスを必ず比べましょう。

## Puzzles

puzzle-title = 問題
puzzles-rated = レート問題
puzzles-rated-why = あなたのレート{ $rating }に近い、さまざまな定石の問題です。まぐれ当たりは不正解になります。
puzzles-rated-at-first = さまざまな定石を、簡単なものから出題します。まぐれ当たりは不正解になります。
puzzles-one-pattern = 定石別
puzzles-one-pattern-why = 同じ考え方で解くレート問題を集めました。
task-open-safe = 数字から安全と確定するマスを開いてください。
task-open-safe-if-any = 安全と確定するマスがあれば、開いてください。
task-flag-mine = 地雷と確定するマスに旗を立ててください。
task-fifty-fifty = どうしても見分けられない2マスがあります。どちらかを開いてください。
task-safest-guess = 安全と確定するマスはありません。最も安全なマスを1つ開いてください。
answer-right = 正解
answer-wrong = 不正解
answer-proved = 数字から確定できます。
answer-pattern = （{ $pattern }）
answer-no-safe-cell = ここに安全と確定するマスはありません。
answer-good-guess = 正しい選択でした。
answer-unlucky = 今回は地雷でしたが、正しい選択でした。
answer-lucky = まぐれです。地雷の可能性もありました。
answer-beside-the-point = そのマスは安全ですが、ここで探すのは地雷です。
answer-mine = そこは地雷でした。
answer-unproved-flag = 数字からは、そこが地雷とは確定しません。
answer-overlooked = 安全と確定できるマスがあります。
answer-not-the-pair = 2択になっているのは丸印の2マスです。
answer-not-the-safest = 丸印のマスのほうが安全でした。
rating-yours = あなたのレート
rating-change = { $change } · 難易度 { $puzzle }
rating-provisional = 初回レート判定の問題数
rating-unchanged = ヒントを使ったため、この問題はレートに影響しません。
rush-title = ラッシュ
rush-why = 3分間でできるだけ多く解きます。だんだん難しくなり、3回間違えると終了です。
rush-record = 自己ベストは{ $solved }問です。
rush-record-before = これまでの自己ベストは{ $solved }問でした。
rush-standing = 問正解 · 不正解 { $misses } / { $allowed }
rush-over = ラッシュ終了
rush-solved = { $solved ->
       *[other] 問正解
    }
rush-out-of-time = 時間切れです。
rush-out-of-misses = 3回目の不正解です。
button-retry-misses = 間違えた問題に再挑戦
mistakes-title = 間違いの復習
mistakes-why = 避けられた負け、不要な運任せ、間違えた問題を、身に付くまで繰り返し出題します。
mistakes-none = まだありません。
mistakes-searching = 最近のゲームを調べています。
mistakes-counts = 今の復習は{ $due }問、予定は{ $later }問、習得済みは{ $mastered }問です。
mistakes-in-minutes = 次の復習は{ $minutes }分後です。
mistakes-in-hours = 次の復習は{ $hours }時間後です。
mistakes-full = いくつか習得するまで、新しいゲームからは追加されません。
mistakes-left = { $due ->
        [0] 今の復習はこれで終わりです。
       *[other] 復習は残り{ $due }問です。
    }
mistake-from-puzzle = 以前に間違えた問題です。
mistake-from-loss = ゲームで負けた局面です。
mistake-from-guess = ゲームで運任せにした局面です。
mistake-from-marked-guess = ゲームでは、印のマスを運任せで開きました。
button-dismiss = 除外
ask-dismiss = この間違いは今後、問題として出題されません。
progress-none = 何問か解くと、ここにレートと定石ごとの成績が表示されます。
progress-provisional = まだ暫定値です。
progress-rating = { $puzzles }問を終えて、レートは{ $rating }です。
progress-weakest = 最も苦手な定石です。
progress-pattern = 定石
progress-solved = 正解
progress-time = 所要時間
progress-share = { $solved }/{ $tries }（{ $percent }%）
progress-no-safe-cell = 安全なマスなし
progress-how-rated = 問題のレートは、ほかのプレイヤーの成績ではなく、証明の内容から推定しています。
button-quiz = より良い手を自分で探す
quiz-title = より良い手を探す
quiz-guess = 次の手は不要な運任せでした。代わりに、安全と確定するマスを開いてください。
quiz-mine = 次の手で、見抜けたはずの地雷を踏みました。そこに旗を立てるか、安全と確定するマスを開いてください。
quiz-other-mine = そこも地雷ですが、踏んだ地雷ではありません。
quiz-right = 正解です。その手は確定しています。実際の手は青い枠のマスでした。
quiz-wrong = 選んだマスも地雷の可能性があります。実際の手は青い枠のマスでした。

## Statistics

figures-title = 統計
figures-values = 数値
figures-meanings = 意味
figure-time = タイム
meaning-time = 最初のクリックから終了までの時間です。
figure-bbbv = 3BV
meaning-bbbv = 旗なしでのクリアに必要なクリック数です。最初の数値は、そのうち済んだ数です。
figure-speed = 3BV/s
meaning-speed = 速度です。1秒あたりにこなした必要クリック数を表します。
figure-clicks = クリック
meaning-clicks = 左クリック + 右クリック + まとめ開きの回数です。
figure-ioe = IOE
meaning-ioe = 効率です。1クリックあたりにこなした必要クリック数を表します。
figure-zini = ZiNi
figure-fewest = 最少クリック
figure-at-most = { $clicks }以下
figure-cleared = 達成率
figure-click-rate = クリック/秒
button-watch-fewest = 最少クリックの手順を見る
meaning-zini = 最少クリック数の簡易な推定値で、ほかのソフトでも使われています。
meaning-fewest = 旗とまとめ開きを使ってこの盤面をクリアできる、最少のクリック数です。
figure-effective = 有効数
meaning-effective = マスを開いたか、地雷に旗を立てたクリックの数です。
figure-correctness = 正確さ
meaning-correctness = 全クリックのうち、有効だったものの割合です。
figure-throughput = 有効効率
meaning-throughput = 有効クリック1回あたりにこなした必要クリック数です。
figure-estimate = 予想
meaning-estimate = このペースで盤面全体を解いた場合のタイムです。
figure-rqp = RQP
meaning-rqp = タイムを速度で割った値です。小さいほど好成績です。
figure-stnb = STNB
meaning-stnb = 3つの競技レベルのゲームを比べるためのスコアです。
figure-openings = 空白地帯
meaning-openings = 一度にまとめて開く領域の数です。
figure-islands = 島
meaning-islands = どの空白地帯にも接しない数字のかたまりの数です。
figure-path = 移動量
meaning-path = ポインターが動いた距離です。1マスを16ピクセルとして数えます。

## History and replays

history-title = 履歴
button-back-to-game = ‹ 戻る
history-games = ゲーム
history-charts = グラフ
history-records = 記録
history-played = 日時
history-flags = 旗
history-with-flags = 旗あり
history-no-flags = 旗なし
history-named = { $name } { $value }
history-no-date = 日付なし
history-assisted = 補助あり
history-imported = 取り込み
history-imported-from = 取り込み：{ $name }
history-won = 勝ち
history-games-won = 勝ち
history-won-here = 勝ち（取り込み除く）
history-restarts = やり直し{ $restarts }回
history-scope = 「{ $kind }」の数値です。
history-legend = 金色の行は記録、灰色の行は集計外です
history-meaning-bbbv = 3BVは、旗なしでのクリアに必要なクリック数です
history-meaning-speed = 3BV/sは、1秒あたりにこなした必要クリック数です
history-meaning-ioe = IOEは、必要クリック数を実際のクリック数で割った値です
history-lost = 負け
history-lost-at = { $percent }%で負け
history-wins-and-losses = 勝ちと負け
history-best-time = { $level }のベストタイム
history-recent-mean = { $wins ->
        [1] 直近の勝ち
       *[other] 直近{ $wins }勝の平均
    }
history-won-of = { $games }戦{ $wins }勝
history-streak = 連勝
history-streak-now = { $now }（最高{ $best }）
history-nothing-yet = プレイしたゲームがここに並びます。「ゲーム > ファイル」で、ほかのソフトのリプレイも取り込めます。
history-no-charts = グラフは同じレベルを2回プレイすると表示されます。練習は含まれません。
record-heading = 記録
record-value = ベスト
record-time = タイム
record-speed = 速度（3BV/s）
record-efficiency = 効率（IOE）
record-no-flags = 旗なしのタイム
record-for-bbbv = 3BV { $bbbv }のタイム
record-none = 初めて勝つと記録が付きます。練習は含まれません。
history-level = レベル
history-mode = モード
history-result = 結果
history-order = 並び順
history-any-level = 全レベル
history-any-mode = 全モード
history-any-result = 全結果
history-wins = 勝ち
history-losses = 負け
history-given-up = 棄権
history-unknown = ほかに{ $count }件を、新しいバージョン用に残してあります。
history-empty = 条件に合うゲームはありません。
history-count = { $games }件
chart-times = { $level }のクリアタイム
chart-spread = タイム別の勝利数
chart-mean = { $wins }勝の平均
chart-record = 記録
chart-bar = { $from }～{ $to }で{ $wins }勝
chart-win-rate = 直近{ $games }戦の勝率
chart-speed = { $level }のクリア時の3BV/s
history-speed = 速度
history-time-went = { $games ->
        [1] 直近のゲーム（練習を除く）で時間がかかった場面
       *[other] 直近{ $games }戦で時間がかかった場面
    }
history-no-hesitations = 長く迷った定石はありません。
history-pattern-cost = { $count }回迷って、{ $time }かかりました。
button-run = 再生
button-pause = 一時停止
button-speed = 速度
button-next-mark = 次の印
button-from-here = ここからプレイ
replay-title = リプレイ
replay-time = { $time } / { $total }秒
replay-speed = { $speed }×
replay-by = プレイヤー：{ $player }
replay-solution = この手順は地雷の位置を知ったうえで、クリックが減る場所にだけ旗を立てています。
replay-needless = 不要な運任せ：{ $count }
replay-forced = やむを得ない運任せ：{ $count }
replay-wrong-flags = 間違った旗：{ $count }
replay-hesitations = 長く迷った手：{ $count }
replay-wait = この手に{ $time }かかりました。
replay-sight = 決め手は「{ $pattern }」でした。
button-practise-pattern = この定石を練習
replay-no-marks = 運任せの手も、間違った旗もありません。
replay-reviewing = 運任せの手と間違った旗を探しています...
viewer-unproved-flag = この旗は安全なマスに立っています。数字からはどちらとも確定しませんでした。

## Keys

keys-title = キー操作
keys-board = 盤面
keys-game = ゲーム
keys-coach = コーチ
keys-view = 表示
keys-fixed = 変更不可
keys-choose = 変更するキーを選んでください。
keys-press = 「{ $usage }」のキーを押してください。Deleteで解除、Escでキャンセルします。
keys-reserved = そのキーは使えません。別のキーかEscを押してください。
keys-taken = { $key }は「{ $usage }」のキーではなくなりました。
keys-are-reset = すべてのキーが初期設定になりました。
keys-menus = メニュー
keys-menus-how = F10かAltの後、矢印キーか文字キーを押します。
keys-dialogs = ダイアログとカード
keys-dialogs-how = Tab、Enter、Escを使います。←と→でページを切り替えます。
keys-pan = 移動
keys-pan-how = Shift + 方向キー、スペース + ドラッグ、またはホイールです。
keys-zoom = ズーム
keys-zoom-how = Ctrl + ホイールです。
keys-region = 選択
keys-region-how = Ctrl + ドラッグ（MacではCmd + ドラッグ）で複数のマスを選び、まとめて操作します。
keys-replay = リプレイ
keys-replay-how = スペースで再生、←と→でコマ送り、Sで速度、Mで次の印、Enterでそこからプレイします。
keys-proof = 証明
keys-proof-how = ヒントのキーで次の行、Backspaceで前の行を表示します。
keys-analysis-how = 0～8とBackspaceでタイルを選び、カーソルの位置に置きます。Qで理由を聞くタイルを選びます。
key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-space = Space
key-with-control = Ctrl+{ $key }
key-with-command = Cmd+{ $key }
key-none = なし
waiting = ...
usage-up = 上
usage-down = 下
usage-left = 左
usage-right = 右
usage-region = 複数のマスを選択
usage-swap = 開く・旗を入れ替え
usage-status = 地雷数と時間を通知
usage-keys = このキー一覧
usage-zoom-in = 拡大
usage-zoom-out = 縮小
usage-full-screen = 全画面表示

## Skins

skin-refused = { $folder } はスキンではないため、テーマは変更しません。{ $cause }
skin-missing = 次のタイルがありません：{ $tiles }。
skin-not-a-picture = { $tile } は完全なPNGやBMPの画像ではありません。
skin-too-large = { $tile } は1辺が{ $most }ピクセルを超えています。
skin-not-square = { $tile } は{ $width } × { $height }ピクセルですが、タイルは正方形にしてください。
skin-odd-size = タイル { $tile } は1辺が{ $side }ピクセルですが、ほかは{ $usual }ピクセルです。
skin-not-kept = コピーを保存できないため、このスキンはゲームを閉じるまでしか使えません：{ $cause }。
skin-gone = 保存したスキンがないか壊れているため、テーマをクラシックにしました。戻すには、スキンをもう一度読み込んでください。

## For screen readers

speech-board = マインスイーパーの盤面です。横{ $columns }マス、縦{ $rows }マス、地雷{ $mines }個です。F10でメニュー、F1でヘルプを開きます。
speech-shape = 形：{ $shape }。
speech-place = { $row }行{ $column }列
speech-cell = { $tile }、{ $place }。
speech-above = 上：{ $cells }。
speech-left = 左：{ $cells }。
speech-right = 右：{ $cells }。
speech-below = 下：{ $cells }。
tile-empty = 空白
tile-covered = 閉じたマス
tile-flag = 旗
tile-question = はてなマーク
tile-mine = 地雷
tile-exploded = 爆発した地雷
tile-wrong-flag = 間違った旗
tile-proved-safe = 安全確定
tile-proved-mine = 地雷確定
tile-risk = 地雷の確率{ $percent }%
tile-estimate = 地雷の確率約{ $percent }%
speech-opened-one = 開きました：{ $tile }。
speech-opened = { $cells }マス開きました。
speech-flagged = 旗を立てました。残りの地雷は{ $left }個です。
speech-questioned = はてなマークを付けました。残りの地雷は{ $left }個です。
speech-unmarked = 印を外しました。残りの地雷は{ $left }個です。
speech-undone = 1手戻しました。残りの地雷は{ $left }個です。
speech-nothing = 変化はありません。
speech-resumed = 再開しました
speech-status = 残りの地雷は{ $left }個、経過時間は{ $seconds }秒です。
speech-status-unknown = 残りの地雷数は不明です。
speech-number-at = { $place }の{ $digit }
lit-numbers = 印の付いた数字：{ $places }。
lit-outline = 枠の中：{ $places }。
lit-group = グループ{ $letter }：{ $places }。
lit-supposed-mines = 点線、地雷と仮定：{ $places }。
lit-supposed-safe = 点線、安全と仮定：{ $places }。
lit-played = 次に開くマス：{ $places }。
lit-impossible = 矛盾：{ $places }。
lit-satisfied = 地雷がそろった数字：{ $places }。
lit-doubtful = 読み取りにくいマス：{ $places }。
lit-safe = チェック印：{ $places }。
lit-mines = バツ印：{ $places }。
lit-guess = 丸印：{ $places }。
lit-wrong-flags = 間違った旗：{ $places }。
speech-region = 横{ $columns }マス、縦{ $rows }マスを選択中
speech-ticked = チェック済み
speech-on = オン
speech-off = オフ
speech-list = リストを開きます
speech-question = Enterで「{ $answer }」、Escapeでキャンセルします。
speech-step-back = 1つ戻る
speech-step-forward = 1つ進む
speech-smaller = 小さく
speech-larger = 大きく
speech-unavailable = 使用不可
speech-submenu = サブメニュー
speech-previous-page = 前のページ
speech-next-page = 次のページ
