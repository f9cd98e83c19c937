//! Marks that the coach puts on cells. Each has a shape of its own as well as a colour.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use minefield::Cell;

use super::{
    geometry::{CELL, Geometry, centred_on},
    odds::{CROSS, TICK, stamp},
    panning::{Panning, arrange_game},
    redrawn::Redrawn,
};
use crate::schedule::Step;

const DEPTH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let bitmaps = Bitmaps(Light::ALL.map(|light| images.add(light.bitmap())));
    app.insert_resource(bitmaps).init_resource::<Lights>().add_systems(
        Update,
        (bring_into_view.in_set(Step::Measure).before(arrange_game), draw_lights.in_set(Step::Draw)),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Light {
    /// A solid blue frame.
    Numbers,
    /// Orange corners.
    OtherNumbers,
    /// A small dot on a cell that the argument is about.
    Involved,
    /// A green tick.
    Safe,
    /// A red cross.
    Mine,
    /// Red wedges in the corners, which leave a flag or a mine under it visible.
    KnownMine,
    /// A violet ring.
    Guess,
}

impl Light {
    const ALL: [Self; 7] =
        [Self::Numbers, Self::OtherNumbers, Self::Involved, Self::Safe, Self::Mine, Self::KnownMine, Self::Guess];

    fn bitmap(self) -> Image {
        let size = Extent3d { width: CELL as u32, height: CELL as u32, ..default() };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        let mut image = Image::new_fill(size, TextureDimension::D2, &[0; 4], format, usage);
        // Each shape is symmetric, so it is given by the distances from the nearest two edges.
        let mut paint = |colour: Color, covers: fn(u32, u32) -> bool| {
            for (x, y) in (0..16).flat_map(|y| (0..16).map(move |x| (x, y))) {
                if covers(x.min(15 - x), y.min(15 - y)) {
                    stamp(&mut image, UVec2::new(x, y), &[0x80], colour);
                }
            }
        };
        let (green, red) = (Color::srgb_u8(0x00, 0x78, 0x10), Color::srgb_u8(0xD0, 0x00, 0x00));
        match self {
            Self::Numbers => paint(Color::srgb_u8(0x00, 0x78, 0xFF), |x, y| x.min(y) < 2),
            Self::OtherNumbers => paint(Color::srgb_u8(0xFF, 0x78, 0x00), |x, y| x.min(y) < 2 && x.max(y) < 6),
            Self::Involved => paint(Color::WHITE, |x, y| x.min(y) >= 5 && x + y > 10),
            Self::KnownMine => paint(Color::srgb_u8(0xB0, 0x00, 0x00), |x, y| x + y < 5),
            Self::Guess => paint(Color::srgb_u8(0x90, 0x10, 0xD0), |x, y| (x.min(y) < 2 || x + y < 7) && x + y >= 4),
            Self::Safe => paint(Color::srgba_u8(0x70, 0xFF, 0x70, 0x90), |_, _| true),
            Self::Mine => paint(Color::srgba_u8(0xFF, 0xA0, 0xA0, 0x90), |_, _| true),
        }
        match self {
            Self::Involved => stamp(&mut image, UVec2::splat(6), &[0x60, 0xF0, 0xF0, 0x60], Color::BLACK),
            Self::Safe => stamp(&mut image, UVec2::splat(4), &TICK, green),
            Self::Mine => stamp(&mut image, UVec2::splat(4), &CROSS, red),
            _ => {}
        }
        image
    }
}

#[derive(Resource)]
struct Bitmaps([Handle<Image>; Light::ALL.len()]);

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Lights(Vec<(Light, Cell)>);

impl Lights {
    pub(crate) fn add(&mut self, light: Light, cells: &[Cell]) {
        self.0.extend(cells.iter().map(|&cell| (light, cell)));
    }

    /// Where the first lit cell is, in physical pixels.
    pub(crate) fn focus(&self, geometry: &Geometry) -> Option<IRect> {
        self.0.first().map(|&(_, cell)| geometry.cell(cell))
    }
}

fn bring_into_view(lights: Res<Lights>, geometry: Res<Geometry>, mut panning: ResMut<Panning>) {
    let viewport = geometry.viewport;
    if let Some(cell) = lights.focus(&geometry).filter(|_| lights.is_changed())
        && viewport.union(cell.inflate(2 * cell.width())) != viewport
    {
        panning.pan((viewport.center() - cell.center()).as_vec2());
    }
}

fn draw_lights(
    lights: Res<Lights>,
    geometry: Res<Geometry>,
    bitmaps: Res<Bitmaps>,
    mut drawn: Redrawn<(Lights, Geometry)>,
) {
    drawn.show((!lights.0.is_empty()).then(|| (lights.clone(), *geometry)), |(lights, geometry), root| {
        root.insert((Transform::default(), Visibility::default()));
        for &(light, cell) in &lights.0 {
            let (image, area) = (bitmaps.0[light as usize].clone(), geometry.cell(cell));
            root.with_child((
                Sprite { image, custom_size: Some(area.size().as_vec2()), ..default() },
                centred_on(area, DEPTH),
            ));
        }
    });
}
