//! Draws shapes and characters.

use std::fmt::Write;

use image::{Rgba, RgbaImage};
use picture_reader::Area;
use ttf_parser::{Face, OutlineBuilder};
use zeno::{Mask, Transform};

pub type Colour = [u8; 3];

/// The game's own fonts, on which the network was not trained.
pub const FONTS: [&[u8]; 2] = [
    include_bytes!("../../../../assets/fonts/interface.otf"),
    include_bytes!("../../../../assets/fonts/interface-bold.otf"),
];

pub struct Canvas(pub RgbaImage);

impl Canvas {
    pub fn new(width: u32, height: u32, [red, green, blue]: Colour) -> Self {
        Self(RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 255])))
    }

    /// Fills whole pixels, as programs do with tiles.
    pub fn rectangle(&mut self, area: Area, [red, green, blue]: Colour) {
        for y in area.top.round() as u32..(area.bottom.round() as u32).min(self.0.height()) {
            for x in area.left.round() as u32..(area.right.round() as u32).min(self.0.width()) {
                self.0.put_pixel(x, y, Rgba([red, green, blue, 255]));
            }
        }
    }

    /// Fills an SVG path whose coordinates run from 0 to 100 over an area.
    pub fn shape(&mut self, path: &str, area: Area, colour: Colour) {
        let place = Transform::scale(area.width() / 100.0, area.height() / 100.0).then_translate(area.left, area.top);
        let (mask, at) = Mask::new(path).transform(Some(place)).render();
        for (index, cover) in (0..).zip(mask) {
            let (x, y) = (at.left + index % at.width as i32, at.top + index / at.width as i32);
            if let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
                let mix = |old: u8, new: u8| {
                    (i32::from(old) + (i32::from(new) - i32::from(old)) * i32::from(cover) / 255) as u8
                };
                (0..3).for_each(|part| pixel[part] = mix(pixel[part], colour[part]));
            }
        }
    }
}

/// The path of a character that is so high, in the middle of a square of 100.
pub fn character(font: &[u8], text: char, height: f32) -> String {
    let face = Face::parse(font, 0).unwrap();
    let glyph = face.glyph_index(text).unwrap();
    let bounds = face.glyph_bounding_box(glyph).unwrap();
    let middle = [f32::from(bounds.x_min + bounds.x_max) / 2.0, f32::from(bounds.y_min + bounds.y_max) / 2.0];
    let mut outline = Outline { path: String::new(), middle, scale: height / f32::from(bounds.height()) };
    face.outline_glyph(glyph, &mut outline);
    outline.path
}

struct Outline {
    path: String,
    middle: [f32; 2],
    scale: f32,
}

impl Outline {
    fn add(&mut self, command: char, points: &[[f32; 2]]) {
        self.path.push(command);
        for [x, y] in points {
            let (x, y) = (50.0 + self.scale * (x - self.middle[0]), 50.0 - self.scale * (y - self.middle[1]));
            write!(self.path, "{x:.2} {y:.2} ").unwrap();
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[[x1, y1], [x, y]]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
