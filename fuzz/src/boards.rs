//! Fuzzes the reader of `.mbf` and `.abf` boards, and the 3BV and ZiNi of what it reads.

#![no_main]

use minefield::formats::mbf;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(layout) = mbf::read(file) else { return };
    let written = mbf::write(&layout).expect("a board that was read fits the format");
    assert_eq!(mbf::read(&written).as_ref(), Ok(&layout));

    let bbbv = layout.bbbv();
    assert!(layout.openings() + layout.islands() <= bbbv);
    assert!((1..=bbbv).contains(&layout.zini().finish()));
});
