//! Input for an open dialog.

use bevy::prelude::*;

use super::{
    input::{Keystroke, MenuInput},
    navigator::Navigator,
};
use crate::menus::{
    command::{Command, Dialog, KeysPage},
    form::{Block, Control, Edit, Form},
    keys,
    overlay::OpenDialog,
    targets::Target,
};
use crate::{keymap::Slot, settings::Name, texts::Msg};

pub(super) fn handle(navigator: &mut Navigator, input: MenuInput) {
    if let (Some(Dialog::Keys(page)), MenuInput::Key(key)) =
        (navigator.overlay.dialog.as_ref().map(|open| &open.dialog), input)
        && let Some(slot) = page.waiting
    {
        return rebind(navigator, page.number, slot, key);
    }
    let Some(form) = navigator.overlay.dialog.as_ref().map(|open| navigator.form(&open.dialog)) else { return };
    let Some(open) = &mut navigator.overlay.dialog else { return };
    let mut command = None;
    match input {
        MenuInput::Hover(target) => open.cursor.hovered = target,
        MenuInput::Press(target) => {
            (open.cursor.hovered, open.cursor.pressed) = (target, target);
            if let Some(Target::Control(index)) = target {
                focus(open, index.min(form.controls.len() - 1));
            }
        }
        MenuInput::Release(target) => match open.cursor.pressed.take().filter(|&pressed| target == Some(pressed)) {
            Some(Target::CloseBox) => command = Some(form.cancel.clone()),
            Some(Target::Control(index)) => command = command_of(&form, index),
            Some(Target::Key(key)) => edit(open, key),
            _ => {}
        },
        MenuInput::Key(key) if !key.control => command = press_key(open, &form, key),
        _ => open.cursor.pressed = None,
    }
    if let Some(command) = command {
        navigator.run(command);
    }
}

fn rebind(navigator: &mut Navigator, number: usize, slot: Slot, stroke: Keystroke) {
    let show = |waiting, outcome| Command::Show(Dialog::Keys(KeysPage { number, waiting, outcome }));
    let key = stroke.key().filter(|&key| !stroke.control && !stroke.alt && navigator.context.screen.host.passes(key));
    let command = match stroke.code {
        // The key that chose the slot may still be down.
        _ if stroke.repeats => return,
        KeyCode::ShiftLeft | KeyCode::ShiftRight => return,
        KeyCode::Escape => show(None, None),
        KeyCode::Delete | KeyCode::Backspace => keys::bind(&navigator.context, number, slot, None),
        _ if key.is_none() => show(Some(slot), Some(Msg::KeysReserved.into())),
        _ => keys::bind(&navigator.context, number, slot, key),
    };
    navigator.run(command);
}

fn press_key(open: &mut OpenDialog, form: &Form, key: Keystroke) -> Option<Command> {
    let count = form.controls.len();
    let focused = open.cursor.focused.min(count - 1);
    let pager = form.blocks.iter().find_map(|block| match *block {
        Block::Pager { previous, .. } if key.code == KeyCode::ArrowLeft => Some(previous),
        Block::Pager { next, .. } if key.code == KeyCode::ArrowRight => Some(next),
        _ => None,
    });
    match key.code {
        _ if pager.is_some() => return command_of(form, pager?),
        KeyCode::Tab if key.shift => focus(open, (focused + count - 1) % count),
        KeyCode::ArrowUp | KeyCode::ArrowLeft => focus(open, (focused + count - 1) % count),
        KeyCode::Tab | KeyCode::ArrowDown | KeyCode::ArrowRight => focus(open, (focused + 1) % count),
        KeyCode::Backspace => edit(open, Edit::Backspace),
        KeyCode::Delete => edit(open, Edit::Clear),
        KeyCode::Escape | KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space if key.repeats => {}
        KeyCode::Escape => return Some(form.cancel.clone()),
        KeyCode::Enter | KeyCode::NumpadEnter => return command_of(form, focused).or(command_of(form, form.default)),
        _ if matches!(open.dialog, Dialog::Name(_)) && focused == 0 => edit(open, Edit::Type(key.typed?)),
        KeyCode::Space => return command_of(form, focused),
        _ => {
            let digit = key.character.filter(char::is_ascii_digit)?;
            edit(open, Edit::Type(digit));
        }
    }
    None
}

fn focus(open: &mut OpenDialog, control: usize) {
    open.cursor.focused = control;
    open.cursor.is_editing = false;
}

/// The first edit replaces the selected text.
fn edit(open: &mut OpenDialog, change: Edit) {
    let replaces = !std::mem::replace(&mut open.cursor.is_editing, true);
    for change in replaces.then_some(Edit::Clear).into_iter().chain([change]) {
        match &mut open.dialog {
            Dialog::Custom(fields) => fields.edit(open.cursor.focused, change),
            Dialog::Name(name) if open.cursor.focused == 0 => {
                change.apply_to(name);
                name.truncate(name.floor_char_boundary(Name::new().capacity()));
            }
            _ => {}
        }
    }
}

fn command_of(form: &Form, control: usize) -> Option<Command> {
    match form.controls.get(control)? {
        Control::Button { command, .. } => Some(command.clone()),
        Control::Field(_) => None,
    }
}
