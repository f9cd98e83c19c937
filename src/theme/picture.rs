//! An image in main memory, which can be drawn on and resized before it becomes a texture.

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageFormat, ImageSampler, ImageType},
    math::U64Vec4,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    pub size: UVec2,
    /// The pixels as sRGB and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(crate) fn filled(size: UVec2, colour: Color) -> Self {
        Self { size, pixels: vec![colour.to_srgba().to_u8_array(); size.element_product() as usize] }
    }

    /// Decodes one of the bitmaps that are built into the program.
    pub(crate) fn decode(bitmap: &[u8]) -> Self {
        let (bmp, usage) = (ImageType::Format(ImageFormat::Bmp), RenderAssetUsages::default());
        let image = Image::from_buffer(bitmap, bmp, CompressedImageFormats::NONE, true, ImageSampler::Default, usage)
            .expect("the built-in bitmaps are valid");
        Self { size: image.size(), pixels: image.data.unwrap_or_default().as_chunks().0.to_vec() }
    }

    /// Paints a pixel for each set bit of `rows`, starting at `corner`. The highest bit of a row is its leftmost pixel.
    pub(super) fn stamp(&mut self, corner: UVec2, rows: &[u8], colour: Color) {
        for (y, row) in (corner.y..).zip(rows) {
            for x in (0..8).filter(|x| row & (0x80 >> x) != 0) {
                self.pixels[(y * self.size.x + corner.x + x) as usize] = colour.to_srgba().to_u8_array();
            }
        }
    }

    /// Copies `other` into this picture, with its top left pixel at `corner`.
    pub(super) fn paste(&mut self, other: &Self, corner: UVec2) {
        for (y, row) in (corner.y..).zip(other.pixels.chunks(other.size.x as usize)) {
            self.pixels[(y * self.size.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }

    /// Blends `other` over this picture, with its top left pixel at `corner`. What lies beyond the edges is left out.
    pub(super) fn blend(&mut self, other: &Self, corner: IVec2) {
        for (y, row) in (corner.y..).zip(other.pixels.chunks(other.size.x as usize)) {
            for (at, &pixel) in (corner.x..).map(|x| IVec2::new(x, y)).zip(row) {
                if at.cmpge(IVec2::ZERO).all() && at.as_uvec2().cmplt(self.size).all() {
                    let own = &mut self.pixels[at.y as usize * self.size.x as usize + at.x as usize];
                    *own = over(pixel, *own);
                }
            }
        }
    }

    /// Resizes the picture, unless `size` is a whole multiple, to which the graphics card enlarges it exactly.
    pub(super) fn fitted(self, size: UVec2) -> Self {
        if size % self.size == UVec2::ZERO { self } else { self.resized(size) }
    }

    /// Returns a resized copy. Each new pixel is the mean of the area that it covers, so enlarging by a whole factor
    /// is exact, and by any other blends only the one pixel along an edge.
    pub(super) fn resized(&self, size: UVec2) -> Self {
        // Along one axis, this lists the old pixels under a new one, each with the length of the overlap. The unit is
        // chosen so that an old pixel is `new` long.
        let overlaps = |place: u32, old: u32, new: u32| {
            let (from, to) = (place * old, (place + 1) * old);
            (from / new..to.div_ceil(new)).map(move |at| (at, to.min((at + 1) * new) - from.max(at * new)))
        };
        let mean = |x, y| {
            let mut sum = U64Vec4::ZERO;
            for (row, height) in overlaps(y, self.size.y, size.y) {
                for (column, width) in overlaps(x, self.size.x, size.x) {
                    let pixel = U64Vec4::from(self.pixels[(row * self.size.x + column) as usize].map(u64::from));
                    // A transparent pixel must not darken the colour of the mean.
                    sum += pixel.with_w(1) * pixel.w * u64::from(width * height);
                }
            }
            let alpha = sum.w / u64::from(self.size.element_product());
            (sum / sum.w.max(1)).with_w(alpha).to_array().map(|channel| channel as u8)
        };
        Self { size, pixels: (0..size.y).flat_map(|y| (0..size.x).map(move |x| mean(x, y))).collect() }
    }

    /// Returns the picture blended over a background colour.
    pub(crate) fn on(mut self, background: Color) -> Self {
        let background = background.to_srgba().to_u8_array();
        self.pixels.iter_mut().for_each(|pixel| *pixel = over(*pixel, background));
        self
    }

    /// Returns one texture with a layer for each picture. The pictures must all have the same size.
    pub(crate) fn stack(pictures: &[Self]) -> Image {
        let UVec2 { x: width, y: height } = pictures[0].size;
        let size = Extent3d { width, height, depth_or_array_layers: pictures.len() as u32 };
        let bytes = pictures.iter().flat_map(|picture| picture.pixels.as_flattened()).copied().collect();
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        Image { sampler: ImageSampler::nearest(), ..Image::new(size, TextureDimension::D2, bytes, format, usage) }
    }
}

/// Blends the pixel `top` over the pixel `bottom` by their alphas.
pub(super) fn over(top: [u8; 4], bottom: [u8; 4]) -> [u8; 4] {
    let [top, bottom] = [top, bottom].map(|pixel| UVec4::from(pixel.map(u32::from)));
    let (upper, lower) = (top.w * 255, bottom.w * (255 - top.w));
    let mixed = (top * upper + bottom * lower) / (upper + lower).max(1);
    mixed.with_w((upper + lower) / 255).to_array().map(|channel| channel as u8)
}
