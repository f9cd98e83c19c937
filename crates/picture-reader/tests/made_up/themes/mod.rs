//! Reads screenshots of our own game, which show one position in each theme.

use image::RgbaImage;
use minefield::formats::mine;

use crate::common::{Outcome, outcome, picture, scaled, through_jpeg};

const THEMES: [(&str, &[u8]); 4] = [
    ("classic", include_bytes!("classic.png")),
    ("light", include_bytes!("light.png")),
    ("dark", include_bytes!("dark.png")),
    ("contrast", include_bytes!("contrast.png")),
];

#[test]
fn our_own_themes_are_read_at_each_size_and_as_jpeg() {
    let position = mine::read(include_bytes!("position.mine")).unwrap();
    for (theme, file) in THEMES {
        let screenshot: RgbaImage = image::load_from_memory(file).unwrap().into();
        for scale in [0.5, 0.8, 1.0, 2.0] {
            let image = scaled(&screenshot, scale);
            for picture in [picture(&image), through_jpeg(&image)] {
                let result = picture_reader::read(&picture).finish();
                assert_eq!(outcome(&result, &position), Outcome::Right, "{theme} at {scale}: {result:?}");
                assert!(result.unwrap().position.cut().is_empty(), "{theme} at {scale}");
            }
        }
    }
}
