//! Tests of board codes.

use minefield::{
    formats::code::{self, CodeError, Error, SharedBoard},
    *,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::pictures::layout;

const PINNED: &str = "MF1-AUAwAAOAIAF242beca2";

fn pinned_board() -> SharedBoard {
    SharedBoard { layout: layout("...*. ..... *...*"), first: Some(Cell::new(1, 0)) }
}

fn dealt(size: &str) -> SharedBoard {
    let first = Cell::new(0, 0);
    SharedBoard { layout: Layout::deal(size.parse().unwrap(), FirstClick::Safe, first, 1), first: Some(first) }
}

/// Appends the checksum that the format describes.
fn with_checksum(text: &str) -> String {
    format!("{text}{:06x}", text.bytes().fold(0, |high, byte| (high * 256 + u64::from(byte)) % 16_777_213))
}

fn boards() -> impl Strategy<Value = SharedBoard> {
    any::<(u32, u32, u32, u64, bool)>().prop_map(|(columns, rows, mines, seed, has_first)| {
        let (columns, rows) = (columns % 40 + 1, rows % 40 + 1);
        let size = Size::new(columns, rows, mines % (columns * rows)).unwrap();
        let first = size.cells().nth((seed % size.area() as u64) as usize).unwrap();
        SharedBoard { layout: Layout::deal(size, FirstClick::Safe, first, seed), first: has_first.then_some(first) }
    })
}

/// Players have shared codes like this one. If this test fails, fix the program and leave the pinned text.
#[test]
fn a_code_keeps_its_board() {
    assert_eq!(code::write(&pinned_board()).unwrap(), PINNED);
    assert_eq!(code::read(PINNED), Ok(pinned_board()));
}

#[test]
fn a_code_is_found_in_what_people_paste() {
    let (head, tail) = PINNED.split_at(9);
    for text in [
        format!("\u{feff}  {PINNED}\r\n"),
        format!("“{PINNED}”."),
        format!("> {head}\n> {tail}"),
        format!("https://example.org/play/?board={PINNED}"),
        format!("<https://example.org/?keyboard=1&board={head}\n{tail}&size=expert#top>"),
    ] {
        assert_eq!(code::read(&text), Ok(pinned_board()), "{text}");
    }
}

#[test]
fn each_failure_has_its_cause() {
    for text in ["", "hello", "MF", "MFA-1", "https://example.org/?size=expert"] {
        assert_eq!(code::read(text), Err(Error::NotACode), "{text}");
    }
    for text in ["MF1-", "MF1-雷雷雷a", &format!("{PINNED}A")] {
        assert_eq!(code::read(text), Err(Error::Damaged), "{text}");
    }
    assert_eq!(code::read("MF3-anything"), Err(Error::Newer));
    assert_eq!(code::read(&with_checksum(&format!("MF1-{}", "A".repeat(code::MAX_LENGTH)))), Err(Error::TooLong));
    assert_eq!(code::read(&" ".repeat(1_000_000)), Err(Error::TooLong));
}

#[test]
fn length_follows_the_mines_more_than_the_area() {
    assert!(code::write(&dealt("expert")).unwrap().len() < 90);
    for board in ["100x100x2000", "1000x1000x900"].map(dealt) {
        assert_eq!(code::read(&code::write(&board).unwrap()), Ok(board));
    }
    assert_eq!(code::write(&dealt("200x200x8000")), Err(CodeError::TooBig));
}

#[test]
fn a_first_cell_that_cannot_be_opened_is_left_out() {
    for first in [Cell::new(3, 0), Cell::new(1025, 0)] {
        let text = code::write(&SharedBoard { first: Some(first), ..pinned_board() }).unwrap();
        assert_eq!(code::read(&text), Ok(SharedBoard { first: None, ..pinned_board() }));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_board_comes_back_from_a_code_that_is_safe_in_a_link(board in boards()) {
        let text = code::write(&board).unwrap();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        prop_assert_eq!(code::read(&text), Ok(board));
    }

    #[test]
    fn a_cut_or_mistyped_code_is_refused(board in boards(), at: prop::sample::Index, typo in b'!'..=b'~') {
        let text = code::write(&board).unwrap();
        let at = at.index(text.len());
        prop_assert!(code::read(&text[..at]).is_err());
        let mistyped = format!("{}{}{}", &text[..at], char::from(typo), &text[at + 1..]);
        prop_assert_eq!(code::read(&mistyped).is_ok(), mistyped == text);
    }

    #[test]
    fn an_invalid_board_is_refused_even_with_a_right_checksum(board in boards(), at: prop::sample::Index, typo in b'A'..=b'Z') {
        let text = code::write(&board).unwrap();
        let body = &text[4..text.len() - 6];
        let at = at.index(body.len());
        match code::read(&with_checksum(&format!("MF1-{}{}{}", &body[..at], char::from(typo), &body[at + 1..]))) {
            Ok(SharedBoard { layout, first }) => {
                prop_assert!(first.is_none_or(|cell| layout.size().contains(cell) && !layout.is_mine(cell)));
            }
            Err(error) => prop_assert_eq!(error, Error::Damaged),
        }
    }
}

#[test]
fn a_code_is_found_in_a_message() {
    let board = SharedBoard { layout: Layout::deal(Size::EXPERT, FirstClick::Safe, Cell::new(0, 0), 1), first: None };
    let text = code::write(&board).unwrap();
    for message in
        ["Beat this! board=@", "Try @, and tell me.", "试试@吧", "See https://example.org/?board=@ soon", "MF is @"]
    {
        assert_eq!(code::read(&message.replace('@', &text)), Ok(board.clone()), "{message}");
    }
    assert_eq!(code::read(&format!("Beat this! {}", &text[..40])), Err(code::Error::Damaged));
}
