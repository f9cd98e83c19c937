//! Boards as text, and challenges.

use minefield::{
    Cell, FirstClick, Layout, Seen, Size,
    coach::Fairness,
    formats::{
        board_text::{self, Error, TextForm},
        code::{self, SharedBoard},
    },
    replay::{Challenge, Pace},
};

/// One board of 4 × 2 cells, with mines at (3, 0) and (0, 1).
const FORMS: [&str; 8] = [
    "...*\n*...\n",
    "04 02 00 02 00 01 03 00\n",
    "https://example.org/#/editor?b=0402&m=30\n",
    "?b=42&m=30\n",
    "4x2:1,0,u18\n",
    "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 4\nmines: 2\n\n[real]\n111*\n*111\n\n[view]\nU1UF\nUUUU\n",
    "rows: 2\ncolumns: 4\nmines: 2\n[real]\n1️⃣1️⃣1️⃣💣\n💣1️⃣1️⃣1️⃣\n[view]\n⬜1️⃣⬜🚩\n⬜⬜⬜⬜\n",
    "seed 7, start (1, 0), 3BV 6\n...*\n*...\n",
];

fn layout() -> Layout {
    Layout::new(Size::new(4, 2, 2).unwrap(), [Cell::new(3, 0), Cell::new(0, 1)]).unwrap()
}

#[test]
fn every_form_reads_the_same_however_it_was_saved() {
    for text in FORMS {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            text.to_owned(),
            text.to_uppercase(),
            text.trim_end().to_owned(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}\n  {}", text.replace('\n', " \t\n\n  ")),
        ];
        for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(board_text::read(&bytes).map(|read| read.board.layout), Ok(layout()), "{text}");
        }
    }
}

#[test]
fn a_board_file_has_a_position_and_a_tatham_id_or_a_generated_grid_a_first_cell() {
    for text in &FORMS[5..7] {
        let position = board_text::read(text.as_bytes()).unwrap().position.unwrap();
        assert_eq!(
            [0, 1, 3].map(|column| position.get(Cell::new(column, 0))),
            [Seen::Covered, Seen::Number(1), Seen::Flag]
        );
    }
    for text in [FORMS[4], FORMS[7]] {
        assert_eq!(board_text::read(text.as_bytes()).unwrap().board.first, Some(Cell::new(1, 0)));
    }
}

#[test]
fn a_masked_id_from_tathams_program_has_its_mines_and_a_clear_start() {
    let SharedBoard { layout, first } = board_text::read(b"30x16:9,12,m7ec657ef6ede81219184c780fab736a260bb089f5a6a218b9a7b42099e61aceb7877894b1b3dd027ec18e1b933f235ede96fc8cc379df4504a55b1d8").unwrap().board;
    assert_eq!(layout.size(), Size::EXPERT);
    assert!(Size::EXPERT.block(first.unwrap()).all(|cell| !layout.is_mine(cell)));
}

#[test]
fn a_pttacg_link_reads_back_at_any_size_up_to_100() {
    for (seed, size) in (0..).zip(["beginner", "8x8x10", "expert", "1x1x0", "5x100x77", "100x5x77", "100x100x2000"]) {
        let layout = Layout::deal(size.parse().unwrap(), FirstClick::Safe, Cell::new(0, 0), seed);
        let link = board_text::write_pttacg_link(&layout).unwrap();
        assert_eq!(board_text::read(link.as_bytes()).unwrap().board.layout, layout);
    }
    assert!(board_text::write_pttacg_link(&layout()).unwrap().ends_with("?b=0402&m=30"));
}

#[test]
fn a_pttacg_link_may_give_the_rows_more_digits_than_the_columns() {
    for (text, columns, rows) in
        [("912", 9, 12), ("110", 1, 10), ("1209", 12, 9), ("10100", 10, 100), ("005120", 5, 120)]
    {
        let link = format!("?b={text}&m=g{}", "0".repeat(u32::div_ceil(columns * rows, 5) as usize - 1));
        let layout = Layout::new(Size::new(columns, rows, 1).unwrap(), [Cell::new(0, 0)]).unwrap();
        assert_eq!(board_text::read(link.as_bytes()).map(|read| read.board.layout), Ok(layout));
    }
}

#[test]
fn no_pttacg_link_is_written_for_a_side_over_100() {
    for size in ["101x5x0", "5x101x0"] {
        assert_eq!(board_text::write_pttacg_link(&Layout::new(size.parse().unwrap(), []).unwrap()), None);
    }
}

#[test]
fn a_bad_text_is_refused_with_its_cause() {
    let too_wide = ".".repeat(1001);
    let wide_file = format!("rows: 1\ncolumns: 1001\nmines: 0\n[real]\n{}", "0".repeat(1001));
    let wrong_number = FORMS[5].replace("U1UF", "U2UF");
    let too_long = " ".repeat(board_text::MAX_LENGTH + 1);
    for (text, error) in [
        ("", Error::Unknown),
        ("Hello there", Error::Unknown),
        ("4x2x2\nHHHH\nHHHH", Error::Unknown),
        ("4x2x2\nHHHH\nHHHH\nsafe: (1, 1)", Error::Unknown),
        ("4x2x2\nHHHH\nHHHH\n# a note", Error::Unknown),
        ("seeds are sown in spring", Error::Unknown),
        ("1001x2:u0", Error::Size(minefield::SizeError::Columns)),
        ("?b=10010001&m=0", Error::Size(minefield::SizeError::Columns)),
        (&wide_file, Error::Size(minefield::SizeError::Columns)),
        ("04 02 00 02 00 01", Error::Mbf(minefield::formats::mbf::read(&[4, 2, 0, 2, 0, 1]).unwrap_err())),
        ("https://minesweeper.online/game/123", Error::OnlyANumber),
        ("9x9n10#12345", Error::OnlyANumber),
        ("...*\n\n*..\n", Error::Row(3)),
        ("?b=0402&m=3", Error::Damaged(TextForm::PttacgLink)),
        ("4x2:3,0,u18", Error::Damaged(TextForm::TathamId)),
        (&wrong_number, Error::Damaged(TextForm::BoardFile)),
        (&too_wide, Error::Size(minefield::SizeError::Columns)),
        (&too_long, Error::TooLong),
    ] {
        assert_eq!(board_text::read(text.as_bytes()), Err(error), "{:.40}", text);
    }
}

#[test]
fn a_challenge_reads_back_and_a_reader_of_plain_boards_finds_its_board() {
    let board = SharedBoard { layout: layout(), first: Some(Cell::new(1, 0)) };
    let challenge = Challenge::new(board.clone(), "<b>扫雷\n\u{202e}=1", Pace::even(12_345), Some(Fairness::Fair));
    assert_eq!((challenge.player.as_str(), challenge.pace.time()), ("<b>扫雷=1", 12_345));
    let text = challenge.write().unwrap();
    assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_=&".contains(&byte)));
    for pasted in [text.clone(), format!("Beat this: https://example.org/?{text}.")] {
        assert_eq!((Challenge::read(&pasted), code::read(&pasted)), (Ok(Some(challenge.clone())), Ok(board.clone())));
    }
    assert_eq!(Challenge::read(&code::write(&board).unwrap()), Ok(None));
    for cut in text.find("rival=").unwrap() + 6..text.len() {
        assert_eq!(Challenge::read(&text[..cut]), Err(code::Error::Damaged));
    }
}

#[test]
fn a_challenge_of_the_first_form_still_reads() {
    let board = SharedBoard { layout: layout(), first: Some(Cell::new(1, 0)) };
    let challenge = Challenge::new(board, "Ada", Pace::even(12_345), Some(Fairness::Strict));
    let text = "board=MF1-AQAgAAKAIAAMddbb03&rival=GDQWRhVNM0zTNU0zTNM1TTNM0zVNM0zTNU0zTNM1A6a5014";
    assert_eq!(Challenge::read(text), Ok(Some(challenge)));
}

#[test]
fn a_pace_gives_the_share_at_a_time_and_the_time_at_a_share() {
    let pace = Pace::even(10_000);
    assert_eq!([0, 2750, 10_000, 99_000].map(|time| pace.share_at(time)), [0.0, 0.275, 1.0, 1.0]);
    assert_eq!([0.0, 0.125, 1.0].map(|share| pace.time_at(share)), [0, 1250, 10_000]);
    assert_eq!(Pace::even(0).share_at(0), 1.0);
}
