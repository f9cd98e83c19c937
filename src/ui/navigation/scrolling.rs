//! Scrolls a menu or a dialog that is too long for the window.

use bevy::prelude::*;

use crate::ui::{
    overlay::Overlay,
    targets::{Target, Targets},
};

/// Moves the content of the topmost panel up by so many logical pixels.
pub(super) fn scroll(In(by): In<f32>, targets: Targets, overlay: ResMut<Overlay>) {
    let overlay = overlay.into_inner();
    let depth = overlay.menus.len().saturating_sub(1);
    let (panel, scroll) = match (&mut overlay.dialog, overlay.menus.last_mut()) {
        (Some(open), _) => (Target::Dialog, &mut open.scroll),
        (None, Some(open)) => (Target::List { depth }, &mut open.scroll),
        (None, None) => return,
    };
    *scroll = (*scroll + by).clamp(0.0, targets.excess(panel).map_or(0.0, |excess| excess.hidden));
}

/// Scrolls a newly highlighted item or a newly focused control into view.
pub(super) fn reveal_focus(
    overlay: Res<Overlay>,
    targets: Targets,
    mut revealed: Local<Option<Target>>,
    mut commands: Commands,
) {
    let depth = overlay.menus.len().saturating_sub(1);
    let item = overlay.menus.last().and_then(|open| open.highlighted).map(|index| Target::Item { depth, index });
    let focus = item.or(overlay.dialog.as_ref().map(|open| Target::Control(open.focus.control)));
    if std::mem::replace(&mut *revealed, focus) != focus
        && let Some(by) = focus.and_then(|focus| targets.overhang(focus))
    {
        commands.run_system_cached_with(scroll, by);
    }
}
