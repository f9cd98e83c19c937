//! Replay files of our own making, and the figures of a game.

use minefield::{
    Pointer::*,
    formats::{log, mbf},
    replay::{Format, NameLanguage, ReadError, Replay, Standing, Statistics, WriteError},
    *,
};
use proptest::prelude::*;

use crate::{
    harness::*,
    properties::{any_rules, events, sizes},
};

const TEXT: &str = "Player: Ada\nWidth: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\nEvents:\n\
    -0.060 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n0.340 lc (56 24) (l)\nnumber1 4 2\n0.39 lr (56 24) ()\n0.390 won\n";

/// The game of [`TEXT`] in each binary format.
fn binary_files() -> [(Format, Vec<u8>); 5] {
    let avf = [
        &[52, 0, 0, 0, 0, 6, 3, 1, 0, 1, 1, 4, b'[', 127, 5][..],
        b"[3|x]\x05\x05",
        &[3, 0, 1, 8, 0, 0, 0, 8, 5, 0, 1, 8, 0, 0, 0, 8, 3, 0, 1, 56, 34, 0, 0, 24, 5, 0, 1, 56, 39, 0, 0, 24],
        &[0; 8],
        b"cs=0123456789\rbcdef\rRealTime: 0.39\rAda\rA program",
    ];
    let rmv = [
        &b"*rmv\0\x02\x01\x05\0\0\0\0"[..],
        &[0, 0, 0, 6, 0, 10, 0, 0, 0, 7, 0, 0, 0, 0, 0, 34, 0, 0],
        b"\0\x01\x03Ada",
        &[0, 0, 0, 0, 4, 2, 0, 1, 3, 0],
        &[0, 0, 0, 3, 2, 0, 32],
        &[
            3, 0, 0, 0, 0, 0, 16, 0, 16, 28, 9, 0xF1, 2, 0, 1, 84, 1, 0, 112, 0, 48, 3, 0, 1, 134, 0, 0, 112, 0, 48,
            16, 0, 1, 134,
        ],
    ];
    let snapshots = [0, 0, 0, 1, 0, 8, 0, 8, 0, 0, 0, 0, 0, 8, 0, 8, 0, 0, 39, 1, 0, 56, 0, 24];
    let mvf = [&[4, 2, 0, 1, 3, 0, 0][..], &snapshots, &[0, 0, 39], b"Ada", &[b' '; 97], &[b'x'; 22]];
    let evf3 = [
        &[3, 0xA0, 0, 2, 4, 0, 1, 16, 0, 0, 0, 2, 0, 1, 134][..],
        b"P\0Ada\0\0\0\0\0\0\0\x10",
        &[
            10, 0, 0, 0, 0, 8, 0, 8, 10, 0, 0, 60, 0, 8, 0, 8, 2, 0, 1, 144, 0, 56, 0, 24, 3, 0, 1, 194, 0, 56, 0, 24,
            255,
        ],
    ];
    let evf4 = replay::write(Format::Evf, &read(TEXT).unwrap()).unwrap();
    [
        (Format::Avf, avf.concat()),
        (Format::Rmv, rmv.concat()),
        (Format::Mvf, mvf.concat()),
        (Format::Evf, evf3.concat()),
        (Format::Evf, evf4),
    ]
}

fn read(text: impl AsRef<[u8]>) -> Result<Replay, ReadError> {
    replay::read(Format::Rawvf, text.as_ref())
}

fn recorded(harness: &Harness) -> Replay {
    Replay::new(harness.layout.clone(), harness.game.log().to_vec(), Standing::Standard)
}

fn outcome(game: Statistics) -> (Phase, Millis, u32) {
    (game.phase, game.time, game.solved_bbbv)
}

#[test]
fn every_format_reads_as_the_same_game() {
    for (format, file) in binary_files().into_iter().chain([(Format::Rawvf, TEXT.into())]) {
        let replay = replay::read(format, &file).unwrap_or_else(|error| panic!("{format:?}: {error}"));
        let game = replay.statistics();
        assert_eq!(
            (outcome(game), game.clicks.left, replay.player.as_str()),
            ((Phase::Won, 390, 2), 2, "Ada"),
            "{format:?}"
        );
        assert_eq!(mbf::write(&replay.layout).unwrap(), [4, 2, 0, 1, 3, 0]);
    }
}

#[test]
fn text_reads_the_same_as_people_save_it() {
    let utf16: Vec<u8> = format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        TEXT.replace('\n', "\r\r\n"),
        TEXT.replace('\n', "\r"),
        TEXT.replace('\n', " \n\n"),
        format!("A title\n{TEXT}"),
    ];
    let others =
        [format!("\u{feff}{TEXT}"), TEXT.replace("Width", "WIDTH").replace("lc", "LC"), TEXT.replace('.', ",")];
    for text in variants.into_iter().chain(others).map(String::into_bytes).chain([utf16]) {
        assert_eq!(read(&text), read(TEXT), "{:?}", String::from_utf8_lossy(&text));
    }
}

#[test]
fn a_name_is_read_in_utf8_gbk_or_windows_1252() {
    for (bytes, name) in
        [("扫雷".as_bytes(), "扫雷"), (b"\xC9\xA8\xC0\xD7", "扫雷"), (b"Zo\xEB", "Zoë"), (b"a\x1b[0m", "a [0m")]
    {
        assert_eq!(read([b"Player: ", bytes, &TEXT.as_bytes()[11..]].concat()).unwrap().player, name);
    }
}

fn name_in(tag: &str, bytes: &[u8]) -> String {
    let file = [b"Player: ", bytes, &TEXT.as_bytes()[11..]].concat();
    replay::read_with_language(Format::Rawvf, &file, NameLanguage::from_tag(tag)).unwrap().player
}

#[test]
fn the_language_decides_a_name_that_is_valid_in_two_encodings() {
    for tag in ["", "C", "en-US", "de_DE.UTF-8", "ja-JP", "zha", "语言"] {
        assert_eq!(name_in(tag, b"M\xFCller"), "Müller", "{tag}");
        assert_eq!(name_in(tag, b"Bj\xF6rn"), "Björn", "{tag}");
        assert_eq!(name_in(tag, b"\xC9\xA8\xC0\xD7"), "扫雷", "{tag}");
    }
    for tag in ["zh", "zh-CN", "ZH_cn.GBK", "zh-Hant-TW"] {
        assert_eq!(name_in(tag, b"M\xFCller"), "M黮ler", "{tag}");
        assert_eq!(name_in(tag, b"\xC0\xEE\xC3\xF7"), "李明", "{tag}");
    }
}

#[test]
fn a_name_in_utf8_reads_the_same_in_every_language() {
    for name in ["Müller", "李明", &"雷".repeat(1000)] {
        assert_eq!(["en", "zh"].map(|tag| name_in(tag, name.as_bytes())), [name; 2]);
    }
}

#[test]
fn every_binary_format_takes_the_language() {
    for (format, mut file) in binary_files() {
        let name = file.windows(3).position(|bytes| bytes == b"Ada").unwrap();
        file[name..][..3].copy_from_slice(b"M\xFCl");
        let player = |tag| replay::read_with_language(format, &file, NameLanguage::from_tag(tag)).unwrap().player;
        assert_eq!(["de", "zh"].map(player), ["Mül", "M黮"], "{format:?}");
    }
}

#[test]
fn a_bad_file_names_its_cause() {
    for (from, to, error) in [
        ("Width: 4", "Width: four", ReadError::Header("Width")),
        ("000*", "00*", ReadError::Line(6)),
        ("(56 24) ()", "(56", ReadError::Line(13)),
        ("Board:", "SuperFlag: On\nBoard:", ReadError::Rules),
        ("Board:", "SquareSize: 0\nBoard:", ReadError::CellSize),
    ] {
        assert_eq!(read(TEXT.replace(from, to)), Err(error));
    }
    for (format, file) in binary_files() {
        assert!(replay::read(format, &file[..file.len() / 2]).is_err(), "{format:?}");
        assert!(replay::read(format, TEXT.as_bytes()).is_err(), "{format:?}");
    }
}

#[test]
fn a_board_too_big_for_a_format_is_refused() {
    let wide = recorded(&Harness::new(&".".repeat(256), Rules::RANKED));
    assert_eq!((replay::write(Format::Evf, &wide), mbf::write(&wide.layout)), (Err(WriteError::TooBig), None));
}

#[test]
fn an_export_states_any_advantage_that_the_player_had() {
    for (rules, aid, standing) in [
        (Rules::RANKED, Event::Cancel, Standing::Standard),
        (Rules::default(), Event::Cancel, Standing::Opening),
        (Rules::RANKED, Event::Aid, Standing::Aided),
    ] {
        let replay = recorded(&check_with_rules(rules, "..*", [aid, open(0, 0)], "01H"));
        let again = |format| replay::read(format, &replay::write(format, &replay).unwrap()).unwrap().standing;
        assert_eq!((again(Format::Evf), again(Format::Rawvf) >= standing), (standing, true));
    }
}

#[test]
fn an_export_keeps_the_order_within_a_step_of_several_moves() {
    use minefield::Move::{Mark, Open};
    let (flagged, far) = (Cell::new(4, 0), Cell::new(6, 0));
    let steps = Event::Moves(vec![Mark(flagged), Open(far), Mark(flagged)]);
    let replay = recorded(&check(".*.....", [open(0, 0), steps], "1HHHH00"));
    for format in [Format::Evf, Format::Rawvf] {
        let again = replay::read(format, &replay::write(format, &replay).unwrap()).unwrap();
        assert_eq!(outcome(again.statistics()), outcome(replay.statistics()));
    }
}

#[test]
fn a_board_has_its_figures() {
    let layout = Harness::new("...*.. ...... ...... *.*...", Rules::RANKED).layout;
    assert_eq!([layout.bbbv(), layout.openings(), layout.islands(), layout.zini().finish()], [3, 2, 1, 3]);
    let ring = Harness::new("... .*. ...", Rules::RANKED).layout;
    assert_eq!([ring.bbbv(), ring.openings(), ring.islands(), ring.zini().finish()], [8, 0, 1, 5]);
}

#[test]
fn a_game_has_its_figures() {
    let mut harness = Harness::new("... .*. ...", Rules::RANKED);
    harness.play([open(1, 0), mark(1, 1), mark(1, 1), mark(1, 1), open(1, 0)]);
    harness.now = 2000;
    harness.play([Event::Pointer(Move, Point::new(0, 0)), Event::Pointer(Move, Point::new(3, 4)), chord(1, 0)]);
    let game = recorded(&harness).statistics();
    assert_eq!((game.solved_bbbv, game.effective_clicks, game.path), (5, 3, 5.0));
    let derived = [game.bbbv_per_second(), game.ioe(), game.correctness(), game.estimated_seconds(), game.rqp()];
    assert_eq!(derived, [2.5, 5.0 / 6.0, 0.5, 3.2, 0.8].map(Some));
    assert_eq!((game.stnb(), recorded(&check(".", [open(0, 0)], "0")).statistics().bbbv_per_second()), (None, None));
}

#[test]
fn a_chord_that_opens_only_a_mine_is_not_effective() {
    let mut harness = Harness::new("*...*", Rules::RANKED);
    harness.play([open(1, 0), mark(2, 0), chord(1, 0)]);
    let game = recorded(&harness).statistics();
    assert_eq!((game.phase, game.effective_clicks), (minefield::Phase::Lost, 1));
}

/// Stored games are in this format. If this test fails, fix the program and leave the pinned bytes.
#[test]
fn a_log_keeps_its_bytes() {
    let mut harness = check(".*.*", [open(0, 0), Event::Aid], "1HHH");
    harness.now = 300;
    harness.play([Event::Pointer(RightPress, Point::new(20, -1)), Event::Pause]);
    let bytes = [18, 0, 0, 0, 0, 0, 14, 0, 0, 0, 0, 17, 0, 1, 1, 10, 0, 4, 172, 2, 40, 1, 12, 0];
    assert_eq!(log::write(harness.game.size(), harness.game.log()), bytes);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_survives_its_log_and_its_exports(
        size in sizes(), rules in any_rules(), seed: u64, events in prop::collection::vec((events(), 0..400u64), 0..120),
    ) {
        let mut harness = Harness::with_layout(Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed), rules);
        for (event, delay) in events {
            harness.now += delay;
            harness.play([event]);
        }
        let replay = recorded(&harness);
        prop_assert_eq!(log::read(size, &log::write(size, &replay.log)), Some(replay.log.clone()));
        for format in [Format::Evf, Format::Rawvf] {
            let again = replay::read(format, &replay::write(format, &replay).unwrap()).unwrap();
            prop_assert_eq!(outcome(again.statistics()), outcome(replay.statistics()));
            prop_assert_eq!(again.statistics().was_paused, replay.statistics().was_paused);
            if size.mines() > 1 {
                prop_assert_eq!(again.statistics().clicks, replay.statistics().clicks);
            }
            prop_assert_eq!(&again.layout, &replay.layout);
        }
    }

    #[test]
    fn damaged_bytes_are_refused_or_read_as_some_game(flips in prop::collection::vec((any::<usize>(), any::<u8>()), 1..4)) {
        for (format, mut file) in binary_files().into_iter().chain([(Format::Rawvf, TEXT.into())]) {
            for &(place, byte) in &flips {
                let length = file.len();
                file[place % length] = byte;
            }
            if let Ok(replay) = replay::read(format, &file) {
                let game = replay.statistics();
                prop_assert!(game.solved_bbbv <= game.bbbv && (game.phase != Phase::Won || game.solved_bbbv == game.bbbv));
            }
            if let Some(entries) = log::read(Size::BEGINNER, &file) {
                prop_assert_eq!(log::read(Size::BEGINNER, &log::write(Size::BEGINNER, &entries)), Some(entries));
            }
        }
    }
}

#[test]
fn a_review_marks_guesses_and_wrong_flags_and_nothing_else() {
    use replay::MarkKind::*;
    let marks = |board, events: Vec<Event>| {
        let mut harness = Harness::new(board, Rules::RANKED);
        harness.play(events);
        recorded(&harness)
            .review()
            .finish()
            .into_iter()
            .map(|mark| (mark.kind, mark.cells[0].column))
            .collect::<Vec<_>>()
    };
    let moves = vec![open(0, 0), open(2, 2), mark(1, 2), chord(0, 1), mark(4, 2), open(4, 4)];
    assert_eq!(marks("..... ..... .*.*. ..... *....", moves), [(WrongFlag, 4), (NeedlessGuess, 4)]);
    assert_eq!(marks("...* ....", vec![open(0, 0), open(3, 1)]), [(ForcedGuess, 3)]);
}

#[test]
fn a_file_that_would_be_too_long_to_read_is_not_written() {
    let mut game = read(TEXT).unwrap();
    let last = game.log.pop().unwrap();
    let wiggle = (0..3_700_000).map(|step| Entry::new(last.time, Event::Pointer(Move, Point::new(step % 200, 9))));
    game.log.extend(wiggle.chain([last.clone()]));
    assert_eq!(replay::write(Format::Rawvf, &game).map(drop), Err(WriteError::Unreadable(ReadError::TooLong)));
    assert!(replay::write(Format::Evf, &game).is_ok());
}
