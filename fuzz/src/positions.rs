//! Fuzzes the reader of positions in `.mine` text, and the hint on a small one of any shape.

#![no_main]

use minefield::{coach, formats::mine};

/// A hint on a larger position may take longer than the fuzzer waits.
const MOST_CELLS: usize = 100;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for position in mine::read_each(text.iter().copied()).flatten() {
        if position.size().area() <= MOST_CELLS {
            _ = coach::hint(&position).finish();
        }
        assert_eq!(mine::read(mine::write(&position).as_bytes()), Ok(position));
    }
});
