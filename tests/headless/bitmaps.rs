//! The bitmaps in `assets`.

use std::{collections::HashSet, fs};

use crate::harness::pixels;

#[test]
fn there_are_seventeen_different_tiles_of_16_by_16_in_24_bits() {
    let files: Vec<Vec<u8>> =
        fs::read_dir("assets/tiles").unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    assert!(files.iter().all(|bitmap| [bitmap[18], bitmap[22], bitmap[28]] == [16, 16, 24]));
    assert_eq!((files.len(), files.iter().map(|bitmap| pixels(bitmap)).collect::<HashSet<_>>().len()), (17, 17));
}

#[test]
fn the_numbers_have_their_classic_colours() {
    let colours = [0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080];
    for (number, colour) in (1..).zip(colours) {
        let tile = pixels(&fs::read(format!("assets/tiles/open-{number}.bmp")).unwrap());
        let used: HashSet<u32> =
            tile.chunks(4).map(|rgba| u32::from_be_bytes([0, rgba[0], rgba[1], rgba[2]])).collect();
        assert_eq!(used, HashSet::from([colour, 0xDCDCDC, 0x808080]), "{number}");
    }
}
