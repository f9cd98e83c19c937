//! A picture at its own size, at half of it, at a quarter and so on, so that cells of any size cost the same.

use minefield::Meter;

use crate::Picture;

/// Transparent pixels are laid on this grey, against which both black and white show.
const BACKDROP: u32 = 150;
/// No level is made whose shorter side would have fewer pixels.
const LEAST_SIDE: usize = 40;
/// Cells are looked at on the first level where they have at most this many pixels on a side.
const WIDEST_CELL: f32 = 48.0;

/// Red, green, blue and a byte that is not used.
pub(crate) type Pixel = [u8; 4];

pub(crate) struct Level {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// How many of the picture's pixels go into the side of one of this level's.
    pub(crate) scale: f32,
    pixels: Vec<Pixel>,
}

pub(crate) struct Pyramid {
    pub(crate) levels: Vec<Level>,
}

impl Pyramid {
    pub(crate) async fn of(picture: Picture, meter: &Meter) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let mut pixels = Vec::with_capacity(width * height);
        for row in picture.rgba().as_chunks().0.chunks(width) {
            pixels.extend(row.iter().copied().map(opaque));
            meter.spend(width as u64 / 25 + 1).await;
        }
        let mut levels = vec![Level { width, height, scale: 1.0, pixels }];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 2 * LEAST_SIDE) {
            levels.push(last.halved(meter).await);
        }
        Self { levels }
    }

    /// The width and the height of the picture.
    pub(crate) fn extent(&self) -> [f32; 2] {
        [self.levels[0].width as f32, self.levels[0].height as f32]
    }

    /// The level on which to look at cells of this size.
    pub(crate) fn level_for(&self, pitch: f32) -> &Level {
        let coarsest = &self.levels[self.levels.len() - 1];
        self.levels.iter().find(|level| pitch / level.scale <= WIDEST_CELL).unwrap_or(coarsest)
    }
}

impl Level {
    pub(crate) fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }

    async fn halved(&self, meter: &Meter) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let pairs = self.row(2 * y).as_chunks().0.iter().zip(self.row(2 * y + 1).as_chunks().0);
            pixels.extend(pairs.map(|(&[a, b], &[c, d]): (&[Pixel; 2], &[Pixel; 2])| {
                let sum = |part: usize| [a, b, c, d].iter().map(|pixel| u16::from(pixel[part])).sum::<u16>();
                std::array::from_fn(|part| ((sum(part) + 2) / 4) as u8)
            }));
            meter.spend(width as u64 / 12 + 1).await;
        }
        Self { width, height, scale: 2.0 * self.scale, pixels }
    }
}

fn opaque(pixel: Pixel) -> Pixel {
    match u32::from(pixel[3]) {
        255 => pixel,
        alpha => pixel.map(|part| ((u32::from(part) * alpha + BACKDROP * (255 - alpha)) / 255) as u8),
    }
}

/// How clear the edge between two pixels is, from 0 to 1. A faint edge counts for nearly as much as a stark one.
#[inline]
pub(crate) fn edge(a: Pixel, b: Pixel) -> f32 {
    let difference = (0..3).map(|part| u16::from(a[part].abs_diff(b[part]))).sum::<u16>();
    f32::from(difference) / f32::from(difference + 40)
}
