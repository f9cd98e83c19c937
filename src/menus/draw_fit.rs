//! Draws the button beside the minimap that shows the whole board.

use bevy::prelude::*;

use super::{
    command::Context,
    overlay::Overlay,
    style::Style,
    targets::Target,
    widgets::{ButtonLook, button},
};
use crate::{
    schedule::Step,
    texts::Msg,
    view::{Geometry, Redrawn},
};

/// In logical pixels.
const WIDTH: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_fit.in_set(Step::Draw));
}

fn draw_fit(context: Context, geometry: Res<Geometry>, mut drawn: Redrawn<(String, Vec2, Style)>) {
    let shown = geometry.minimap.map(|map| {
        let corner = IVec2::new(map.min.x, map.max.y).as_vec2() / context.screen.scale;
        (context.texts.say(Msg::ButtonFit), corner, Style::new(&context, &Overlay::default()))
    });
    drawn.show(shown, |(name, corner, style), root| {
        let place = Node {
            position_type: PositionType::Absolute,
            left: px(corner.x - WIDTH - 7.0),
            top: px(corner.y - style.control),
            width: px(WIDTH),
            ..default()
        };
        root.insert((Target::Fit, button(name.clone(), ButtonLook::Plain, *style, place)));
    });
}
