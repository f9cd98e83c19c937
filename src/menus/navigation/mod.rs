//! Turns the pointer and the keys into changes of the [`Overlay`], and runs what is chosen.

mod dialog;
mod input;
mod menu;
mod navigator;

use bevy::prelude::*;

use super::{
    command::{Command, Dialog, Listed},
    overlay::Overlay,
    targets::{Target, Targets},
};
use crate::{
    history::{History, Listing},
    notices::Notices,
    schedule::Step,
};
pub(crate) use input::{BoardKey, Keystroke, MenuInput};
use navigator::Navigator;

/// What Page Up and Page Down scroll a dialog by, in logical pixels.
const PAGE: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>().init_resource::<Listed>().add_observer(navigate).add_systems(
        Update,
        (show_notice, menu::open_submenu_under_pointer, reveal_item, list_games).chain().in_set(Step::Measure),
    );
}

fn navigate(input: On<MenuInput>, targets: Targets, mut navigator: Navigator) {
    match *input {
        MenuInput::Scroll(by) => scroll(&mut navigator.overlay, &targets, by),
        MenuInput::Key(key) if navigator.pages_with(key) => {
            scroll(&mut navigator.overlay, &targets, if key.code == KeyCode::PageUp { -PAGE } else { PAGE });
        }
        MenuInput::Tap(target) => {
            let was_open = navigator.overlay.is_open();
            route(&mut navigator, MenuInput::Press(target));
            route(&mut navigator, MenuInput::Hover(target));
            route(&mut navigator, MenuInput::Release(target));
            route(&mut navigator, MenuInput::Hover(None));
            navigator.overlay.by_finger |= !was_open && navigator.overlay.is_open();
        }
        other => route(&mut navigator, other),
    }
}

fn route(navigator: &mut Navigator, input: MenuInput) {
    if navigator.overlay.dialog.is_some() {
        dialog::handle(navigator, input);
    } else {
        menu::handle(navigator, input);
    }
}

fn scroll(overlay: &mut Overlay, targets: &Targets, by: f32) {
    let depth = overlay.menus.len().saturating_sub(1);
    let (panel, scroll) = match (&mut overlay.dialog, overlay.menus.last_mut()) {
        (Some(open), _) => (Target::Dialog, &mut open.scroll),
        (None, Some(open)) => (Target::List { depth }, &mut open.scroll),
        (None, None) => return,
    };
    *scroll = (*scroll + by).clamp(0.0, targets.excess(panel).map_or(0.0, |excess| excess.hidden));
}

/// Scrolls a newly highlighted item or a newly focused control into view.
fn reveal_item(mut overlay: ResMut<Overlay>, targets: Targets, mut revealed: Local<Option<Target>>) {
    let depth = overlay.menus.len().saturating_sub(1);
    let item = overlay.menus.last().and_then(|open| open.highlighted).map(|index| Target::Item { depth, index });
    let item = item.or(overlay.dialog.as_ref().map(|open| Target::Control(open.cursor.focused)));
    if std::mem::replace(&mut *revealed, item) != item
        && let Some(by) = item.and_then(|item| targets.overhang(item))
    {
        scroll(&mut overlay, &targets, by);
    }
}

fn show_notice(mut notices: ResMut<Notices>, mut navigator: Navigator) {
    if !navigator.overlay.is_open()
        && !navigator.context.session.is_clock_running()
        && let Some(notice) = notices.pop_front()
    {
        navigator.run(Command::Show(Dialog::Notice(notice)));
    }
}

fn list_games(overlay: Res<Overlay>, history: Res<History>, mut listed: ResMut<Listed>) {
    let filter = overlay
        .dialog
        .as_ref()
        .and_then(|open| if let Dialog::History(page) = open.dialog { Some(page.filter) } else { None });
    if listed.filter != filter || history.is_changed() {
        *listed = Listed { filter, listing: filter.map(|filter| Listing::new(&history, filter)).unwrap_or_default() };
    }
}
