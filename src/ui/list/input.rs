//! Input for the charts and the list of an open form.

use bevy::prelude::*;

use super::List;
use crate::{
    app::Action,
    ui::{MenuInput, Overlay, PointerPixel, Target, Targets, chart::PointedReading, form::OpenForm},
};

/// The share of a scroll bar, at each end, that counts as the very end.
const BAR_END: f32 = 0.04;

/// Drags the scroll bar while it is held, and finds the reading of a chart that is under the pointer.
pub(crate) fn follow_pointer(
    In(input): In<MenuInput>,
    (pixel, targets): (Res<PointerPixel>, Targets),
    mut overlay: ResMut<Overlay>,
    mut commands: Commands,
) {
    let (Some(open), MenuInput::Hover(target) | MenuInput::Press(target)) = (overlay.form_mut(), input) else {
        return;
    };
    if open.focus.pressed == Some(Target::ScrollBar)
        && let (Some(list), Some(share)) = (open.form.list(), targets.share_of(Target::ScrollBar, pixel.0))
    {
        list.scroll_to((share.y - BAR_END) / (1.0 - 2.0 * BAR_END) * list.place.hidden()).perform(&mut commands);
    }
    // A reading stays when the finger lifts.
    let Some(target) = target else { return };
    open.focus.pointed = match (target, targets.share_of(target, pixel.0)) {
        (Target::Plot(chart), Some(share)) => {
            let nearest =
                open.form.charts().nth(chart).and_then(|chart| chart.nearest_reading(share.with_y(1.0 - share.y)));
            nearest.map(|reading| PointedReading { chart, reading })
        }
        _ => None,
    };
}

/// The scrolling that a key calls for. An arrow scrolls once the focus has reached the edge of the view.
pub(crate) fn scrolling_by_key(key: KeyCode, list: &List, open: &OpenForm) -> Option<Action> {
    let (place, page) = (list.place, list.place.in_view.floor());
    let focused = list.rows.iter().position(|row| row.control == open.focus.control).map(|row| row as f32);
    let top = match key {
        KeyCode::Home => 0.0,
        KeyCode::End => place.hidden(),
        KeyCode::PageUp => place.top.ceil() - page,
        KeyCode::PageDown => place.top.floor() + page,
        KeyCode::ArrowUp if focused == Some(0.0) && place.top > 0.0 => place.top.ceil() - 1.0,
        KeyCode::ArrowDown if focused >= Some(page - 1.0) && place.top < place.hidden() => place.top.floor() + 1.0,
        _ => return None,
    };
    Some(list.scroll_to(top))
}
