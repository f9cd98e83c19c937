//! Draws the button in the header that shows the whole of a large board, and goes back.

use bevy::prelude::*;

use super::{
    command::Context,
    style::Style,
    targets::Target,
    widgets::{ButtonLook, button},
};
use crate::{
    schedule::Step,
    texts::Msg,
    view::{Geometry, Panning, Redrawn},
};

// Logical pixels.
const WIDTH: f32 = 56.0;
const MARGIN: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_fit.in_set(Step::Draw));
}

fn draw_fit(
    context: Context,
    geometry: Res<Geometry>,
    panning: Res<Panning>,
    mut drawn: Redrawn<(String, Vec2, Style)>,
) {
    let (gap, style) = (geometry.header_gap().as_rect(), Style::fixed(&context));
    let gap = Rect::from_corners(gap.min / context.screen.scale, gap.max / context.screen.scale);
    let shown = (panning.is_needed() && gap.width() > WIDTH + 2.0 * MARGIN).then(|| {
        let name = context.texts.say(if panning.is_partial() { Msg::ButtonFit } else { Msg::ButtonUnfit });
        (name, Vec2::new(gap.max.x - MARGIN - WIDTH, gap.center().y - style.control / 2.0), style)
    });
    drawn.show(shown, |(name, corner, style), root| {
        let place = Node {
            position_type: PositionType::Absolute,
            left: px(corner.x),
            top: px(corner.y),
            width: px(WIDTH),
            ..default()
        };
        root.insert((Target::Fit, button(name.clone(), ButtonLook::Plain, *style, place)));
    });
}
