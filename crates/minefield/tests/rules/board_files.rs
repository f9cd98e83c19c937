//! `.mbf` and `.abf` boards.

use minefield::{formats::mbf, *};

#[test]
fn mines_are_read_as_column_then_row_in_any_order() {
    let layout = mbf::read(&[4, 2, 0, 2, 0, 1, 3, 0]).unwrap();
    assert_eq!(layout.size().to_string(), "4x2x2");
    assert_eq!(layout.mines().collect::<Vec<_>>(), [Cell::new(3, 0), Cell::new(0, 1)]);
}

#[test]
fn a_bad_file_names_its_cause() {
    let cases: [(&[u8], &str); 7] = [
        (&[4, 2, 0], "it is too short to be a board"),
        (&[4, 2, 0, 1, 3], "it has 5 bytes, where its header calls for 6"),
        (&[4, 2, 0, 0, 3], "it has 5 bytes, where its header calls for 4"),
        (&[0, 2, 0, 0], "a board has 1 to 1000 columns"),
        (&[1, 1, 0, 1, 0, 0], "this board holds 0 to 0 mines"),
        (&[4, 2, 0, 1, 1, 2], "the mine at column 1, row 2 is off the board"),
        (&[4, 2, 0, 2, 1, 1, 1, 1], "the mine at column 1, row 1 is listed twice"),
    ];
    for (bytes, message) in cases {
        assert_eq!(mbf::read(bytes).unwrap_err().to_string(), message);
    }
}
