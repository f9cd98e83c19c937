//! Turns a part of a picture into a texture.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use picture_reader::{Area, Picture};

/// Every device that has WebGL2 takes a texture with sides of this length.
const LONGEST_SIDE: u32 = 2048;

pub(super) fn size_of(picture: &Picture) -> Vec2 {
    UVec2::new(picture.width(), picture.height()).as_vec2()
}

pub(super) fn rect_of(Area { left, top, right, bottom }: Area) -> Rect {
    Rect::new(left, top, right, bottom)
}

/// A part that is too large keeps only every second pixel, or fewer. Whatever is transparent stands on white.
pub(super) fn texture_of(picture: &Picture, part: Rect) -> Image {
    let step = (part.size().max_element() / LONGEST_SIDE as f32).ceil().max(1.0);
    let (size, last) = ((part.size() / step).as_uvec2().max(UVec2::ONE), size_of(picture) - 1.0);
    let pitch = part.size() / size.as_vec2();
    let pixel = |x: u32, y: u32| {
        let at = (part.min + (UVec2::new(x, y).as_vec2() + 0.5) * pitch).clamp(Vec2::ZERO, last).as_usizevec2();
        let [red, green, blue, alpha] = picture.rgba().as_chunks().0[at.y * picture.width() as usize + at.x];
        let on_white = |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
        [on_white(red), on_white(green), on_white(blue), 255]
    };
    let pixels = Vec::from_iter((0..size.y).flat_map(|y| (0..size.x).map(move |x| pixel(x, y)))).into_flattened();
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let image =
        Image::new(extent, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image { sampler: ImageSampler::linear(), ..image }
}
