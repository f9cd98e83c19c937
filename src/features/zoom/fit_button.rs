//! Draws the button in the header that shows the whole of a large board, and goes back.

use bevy::prelude::*;

use super::zoom_action;
use crate::{
    app::Msg,
    drawing::Redrawn,
    layout::{Geometry, Panning},
    locale::Texts,
    ui::{ButtonLook, OnPress, Style, Styles, Target, button},
};

// Logical pixels.
const WIDTH: f32 = 56.0;
const MARGIN: f32 = 14.0;

pub(super) fn draw_fit_button(
    (styles, texts): (Styles, Res<Texts>),
    geometry: Res<Geometry>,
    panning: Res<Panning>,
    mut drawn: Redrawn<(String, Vec2, Style)>,
) {
    let (gap, style) = (geometry.header_gap().as_rect(), styles.fixed());
    let gap = Rect::from_corners(gap.min / styles.room.scale, gap.max / styles.room.scale);
    let shown = (panning.is_needed() && gap.width() > WIDTH + 2.0 * MARGIN).then(|| {
        let name = texts.say(if panning.is_partial() { Msg::ButtonFit } else { Msg::ButtonUnfit });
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
        let target = Target::Pressable(root.id());
        root.insert((
            target,
            OnPress(zoom_action(Panning::toggle_fit).into()),
            button(name.clone(), ButtonLook::Plain, *style, place),
        ));
    });
}
