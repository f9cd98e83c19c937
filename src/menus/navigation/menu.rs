//! Input for the menu bar and its menus, and the items' shortcuts.

use bevy::prelude::*;
use minefield::Millis;

use super::{
    input::{BoardKey, Keystroke, MenuInput},
    navigator::Navigator,
};
use crate::actions::{Action, Transport, Zoom};
use crate::clock::{Alarm, Clock};
use crate::menus::{
    command::{Command, Dialog, Menu},
    item::{Item, Shortcut},
    items::BAR,
    overlay::OpenMenu,
    targets::Target,
};

const SUBMENU_DELAY: Millis = 400;

pub(super) fn handle(navigator: &mut Navigator, input: MenuInput) {
    let open = navigator.overlay.menus.first().map(|open| open.menu);
    match (input, open) {
        (MenuInput::Press(Some(Target::Title(menu))), _) | (MenuInput::Hover(Some(Target::Title(menu))), Some(_))
            if open != Some(menu) =>
        {
            navigator.drop_down(menu);
        }
        (MenuInput::Press(Some(Target::Offer(index))), None) => navigator.overlay.pressed_offer = Some(index),
        (MenuInput::Release(target), None) => {
            let clicked = navigator.overlay.pressed_offer.take().filter(|&index| target == Some(Target::Offer(index)));
            if let Some(offer) = clicked.and_then(|index| navigator.context.advice.offers.get(index)) {
                navigator.run(navigator.context.command(offer.action));
            }
        }
        (MenuInput::Press(Some(Target::Timeline(place))), None) => {
            navigator.run(Command::Do(Action::Viewer(Transport::Seek(f32::from(place) / 1000.0))));
        }
        (MenuInput::OfferRegion(region), _) => drop_down_by_key(navigator, Menu::Region(region)),
        (MenuInput::Press(Some(Target::Fit)), None) => navigator.run(Command::Do(Action::Zoom(Zoom::ToggleFit))),
        (MenuInput::Press(Some(Target::Figures)), None) => navigator.run(Command::Show(Dialog::Statistics)),
        (MenuInput::Press(Some(Target::Switch)), None) => {
            navigator.context.flag_switch().command.into_iter().for_each(|command| navigator.run(command));
        }
        (MenuInput::Press(Some(Target::Item { .. } | Target::List { .. })), _) => {}
        (MenuInput::Press(_) | MenuInput::FocusLost, Some(_)) => navigator.run(Command::Close),
        (MenuInput::Hover(Some(Target::Item { depth, index })), _) => {
            highlight(navigator, depth, index);
            navigator.overlay.is_pointer_on_item = true;
        }
        (MenuInput::Hover(_), _) => navigator.overlay.is_pointer_on_item = false,
        // A submenu that has opened under a still pointer must not take the click meant for its parent.
        (MenuInput::Release(Some(Target::Item { depth: 1, .. })), _)
            if navigator.overlay.menus.last().is_some_and(|open| open.highlighted.is_none()) => {}
        (MenuInput::Release(Some(Target::Item { depth, index })), _) => choose(navigator, depth, index),
        (MenuInput::Key(key), _) => {
            navigator.overlay.is_pointer_on_item = false;
            press_key(navigator, key);
        }
        _ => {}
    }
}

/// Opens the submenu of an item on which the pointer has rested.
pub(super) fn open_submenu_under_pointer(
    mut navigator: Navigator,
    clock: Res<Clock>,
    mut alarm: ResMut<Alarm>,
    mut waiting: Local<Option<(Menu, Millis)>>,
) {
    let submenu = match navigator.overlay.menus[..] {
        [OpenMenu { menu, highlighted: Some(index), .. }] if navigator.overlay.is_pointer_on_item => {
            navigator.context.items(menu).swap_remove(index).command
        }
        _ => None,
    };
    let Some(Command::Submenu(submenu)) = submenu else {
        *waiting = None;
        return;
    };
    let due = waiting.filter(|&(menu, _)| menu == submenu).map_or(clock.now() + SUBMENU_DELAY, |(_, due)| due);
    *waiting = Some((submenu, due));
    if clock.now() < due {
        alarm.wake_at(due);
    } else {
        navigator.run(Command::Submenu(submenu));
    }
}

fn highlight(navigator: &mut Navigator, depth: usize, index: usize) {
    // The pointer's target comes from the last layout, which may be that of a longer menu.
    if let Some(open) = navigator.overlay.menus.get_mut(depth)
        && index < navigator.context.items(open.menu).len()
        && open.highlighted.replace(index) != Some(index)
    {
        navigator.overlay.menus.truncate(depth + 1);
    }
}

fn choose(navigator: &mut Navigator, depth: usize, index: usize) {
    highlight(navigator, depth, index);
    let Some(open) = navigator.overlay.menus.get(depth) else { return };
    if let Some(command) = navigator.context.items(open.menu).into_iter().nth(index).and_then(|item| item.command) {
        navigator.overlay.menus.truncate(depth + 1);
        navigator.run(command);
    }
}

fn press_key(navigator: &mut Navigator, key: Keystroke) {
    let title = BAR.iter().find(|title| key.alt && key.character == Some(title.letter));
    let offer =
        navigator.context.advice.offers.iter().find(|offer| offer.key.is_some() && offer.key == key.key()).copied();
    let toggles_bar = matches!(key.code, KeyCode::F10 | KeyCode::AltLeft);
    match (navigator.overlay.menus.last().copied(), title) {
        _ if key.control => run_shortcut(navigator, key),
        (Some(_), _) if toggles_bar => navigator.run(Command::Close),
        (Some(open), None) => press_key_in_menu(navigator, open, key),
        (None, None)
            if offer.is_some() && key.repeats && !matches!(key.code, KeyCode::ArrowLeft | KeyCode::ArrowRight) => {}
        (None, None) if let Some(offer) = offer => navigator.run(Command::Do(offer.action)),
        (None, None) if !toggles_bar && !key.alt => run_shortcut(navigator, key),
        _ if key.repeats => {}
        (_, Some(title)) => drop_down_by_key(navigator, title.menu),
        _ if toggles_bar => drop_down_by_key(navigator, Menu::Game),
        _ => {}
    }
}

fn press_key_in_menu(navigator: &mut Navigator, open: OpenMenu, key: Keystroke) {
    let depth = navigator.overlay.menus.len() - 1;
    let items = navigator.context.items(open.menu);
    let last = items.len() - 1;
    let on_submenu = open.highlighted.is_some_and(|index| matches!(items[index].command, Some(Command::Submenu(_))));
    let lettered = items.iter().position(|item| key.character.is_some() && item.letter() == key.character);
    let mut chosen = None;
    match key.code {
        KeyCode::ArrowDown => highlight(navigator, depth, open.highlighted.map_or(0, |at| (at + 1) % items.len())),
        KeyCode::ArrowUp => {
            highlight(navigator, depth, open.highlighted.and_then(|at| at.checked_sub(1)).unwrap_or(last))
        }
        KeyCode::Home => highlight(navigator, depth, 0),
        KeyCode::End => highlight(navigator, depth, last),
        KeyCode::ArrowRight if on_submenu => chosen = open.highlighted,
        KeyCode::ArrowRight => move_along_bar(navigator, 1),
        KeyCode::ArrowLeft if depth == 0 => move_along_bar(navigator, BAR.len() - 1),
        KeyCode::ArrowLeft | KeyCode::Escape => navigator.overlay.menus.truncate(depth),
        _ if key.repeats => {}
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => chosen = open.highlighted,
        _ if key.character.is_some() => chosen = lettered,
        _ => run_shortcut(navigator, key),
    }
    if let Some(index) = chosen {
        choose(navigator, depth, index);
        highlight(navigator, depth + 1, 0);
    }
}

fn move_along_bar(navigator: &mut Navigator, steps: usize) {
    let current = BAR.iter().position(|title| title.menu == navigator.overlay.menus[0].menu).unwrap_or_default();
    drop_down_by_key(navigator, BAR[(current + steps) % BAR.len()].menu);
}

fn drop_down_by_key(navigator: &mut Navigator, menu: Menu) {
    navigator.drop_down(menu);
    highlight(navigator, 0, 0);
}

fn run_shortcut(navigator: &mut Navigator, stroke: Keystroke) {
    let context = &navigator.context;
    let usage =
        stroke.key().filter(|&key| context.screen.host.passes(key)).and_then(|key| context.settings.keys.usage(key));
    let struck = match stroke.code {
        _ if stroke.control => stroke.character.map(Shortcut::Control),
        KeyCode::F1 => Some(Shortcut::F1),
        KeyCode::Escape if !stroke.repeats => return navigator.run(Command::Do(Action::Dismiss)),
        _ => usage.map(Shortcut::Bound),
    };
    let Some(struck) = struck else { return };
    let menus = BAR.iter().map(|title| title.menu).chain([Menu::Share, Menu::Size, Menu::Controls]);
    match (menus.flat_map(|menu| context.items(menu)).find(|item| item.shortcuts.contains(&struck)), struck) {
        (Some(Item { command: Some(command), .. }), _) if stroke.control || !stroke.repeats => navigator.run(command),
        (None, Shortcut::Bound(usage)) if !navigator.overlay.is_open() => {
            navigator.commands.trigger(BoardKey { usage, stroke })
        }
        _ => {}
    }
}
