//! Sizes as text, and their limits.

use minefield::*;

#[test]
fn sizes_parse() {
    assert_eq!("Expert".parse(), Ok(Size::EXPERT));
    assert_eq!(" 9 X 9 × 10 ".parse(), Ok(Size::BEGINNER));
    for text in ["1x1x0", "1000x1000x999999"] {
        assert_eq!(text.parse::<Size>().unwrap().to_string(), text);
    }
}

#[test]
fn a_bad_size_names_its_cause() {
    let cases = [
        ("0x9x1", SizeError::Columns),
        ("-3x9x1", SizeError::Columns),
        ("65545x9x1", SizeError::Columns),
        ("9x1001x1", SizeError::Rows),
        ("9x9x81", SizeError::Mines { most: 80 }),
        ("9x9x99999999999999999999", SizeError::Mines { most: 80 }),
        ("9x9", SizeError::Syntax),
        ("9x9x1x1", SizeError::Syntax),
        ("hard", SizeError::Syntax),
        ("", SizeError::Syntax),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Size>(), Err(error), "{text}");
    }
}
