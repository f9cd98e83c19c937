//! Positions in `.mine` text, as people save them and as they get them wrong.

use minefield::{Cell, Seen, formats::mine};
use proptest::{prelude::*, test_runner::RngSeed};

const PLAIN: &str = "4x2x1\n001F\n001H\n";

#[track_caller]
fn check_same(bytes: impl AsRef<[u8]>) {
    assert_eq!(mine::write(&mine::read(bytes.as_ref()).unwrap()), PLAIN);
}

#[track_caller]
fn check_refused(text: &str, message: &str) {
    assert_eq!(mine::read(text.as_bytes()).unwrap_err().to_string(), message);
}

#[test]
fn cells_are_read_row_by_row() {
    let position = mine::read(PLAIN.as_bytes()).unwrap();
    let cells = [(2, 0), (3, 0), (3, 1)].map(|(column, row)| position.get(Cell::new(column, row)));
    assert_eq!(cells, [Seen::Number(1), Seen::Flag, Seen::Covered]);
}

#[test]
fn layout_and_case_make_no_difference() {
    check_same("4x2x1\r\n001F\r\n001H");
    check_same("4x2x1\r001F\r001H\r");
    check_same("\u{feff}4X2X1\n001f\n001?\n");
    check_same("\n 4 × 2 × 1\n\n0 0 1 F \n\n0\t0\u{a0}1 h\n");
    check_same("Expert\nMy 30x16x99 game\n2024\n4x2x1\n001F\n001H\nA comment\n9x9x10\n");
}

#[test]
fn the_encoding_makes_no_difference() {
    for text in [format!("\u{feff}上一局\r\n{PLAIN}"), PLAIN.to_owned()] {
        check_same(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        check_same(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
    check_same(b"Caf\xe9\n4\xd72\xd71\n001F\n001H\n");
}

/// The text in UTF-8 and in both byte orders of UTF-16, each with and without a byte-order mark.
fn in_every_encoding(text: &str) -> Vec<Vec<u8>> {
    let encode = |text: String| {
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into_bytes()]
    };
    [text.to_owned(), format!("\u{feff}{text}")].into_iter().flat_map(encode).collect()
}

#[test]
fn a_title_in_any_encoding_is_skipped() {
    check_same([b"\xC9\xA8\xC0\xD7\xE9\n", PLAIN.as_bytes()].concat());
    in_every_encoding("Café 💣\r\n4×2×1\r\n001F\r\n001H").into_iter().for_each(check_same);
}

#[test]
fn a_mistake_has_the_same_line_in_every_encoding() {
    for bytes in in_every_encoding("4x2x1\r\n\r\n009H\r\n") {
        assert_eq!(mine::read(&bytes), Err(mine::Error::Symbol { line: 3, found: '9' }), "{bytes:?}");
    }
}

#[test]
fn an_invalid_byte_in_a_row_is_refused() {
    let error = mine::Error::Symbol { line: 3, found: char::REPLACEMENT_CHARACTER };
    assert_eq!(mine::read(b"4x2x1\n001F\n001H\xE9"), Err(error));
}

#[test]
fn a_position_is_given_without_reading_past_its_last_line() {
    for bytes in in_every_encoding(PLAIN) {
        let stream = bytes.into_iter().chain(std::iter::from_fn(|| panic!("a pipe would block here")));
        assert_eq!(mine::write(&mine::read_each(stream).next().unwrap().unwrap()), PLAIN);
    }
}

#[test]
fn a_mistake_is_told_with_its_line() {
    check_refused("001H\n", "no line has the form COLUMNSxROWSxMINES, with which a position starts");
    check_refused("Title\n4x2\n", "line 2: a size is beginner, intermediate, expert or COLUMNSxROWSxMINES");
    check_refused("4x2x8\n", "line 1: this board holds 0 to 7 mines");
    check_refused(
        "4x2x1\r\n\r\n009H\r\n",
        "line 3: '9' is not a cell; a cell is 0 to 8, F, H or ?, or 9, A, B or C on a shape with so many neighbours",
    );
    check_refused("4x2x1\n001H\n001HH\n", "line 3: this row has 5 cells, where the board has 4 columns");
    check_refused("4x2x1\n001H\n", "line 1: 2 rows are announced, but the position ends after 1");
}

#[test]
fn a_position_that_is_cut_off_does_not_spoil_the_next() {
    let text = format!("4x2x1\n001H\n{PLAIN}");
    assert_eq!(mine::read_each(text.bytes()).map(|position| position.is_ok()).collect::<Vec<_>>(), [false, true]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_is_a_position(index in 0..PLAIN.len(), byte: u8) {
        let mut bytes = PLAIN.as_bytes().to_vec();
        bytes[index] = byte;
        if let Ok(position) = mine::read(&bytes) {
            prop_assert_eq!(mine::read(mine::write(&position).as_bytes()), Ok(position));
        }
    }
}
