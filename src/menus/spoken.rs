//! The open menu or dialog in words, for a screen reader.

use bevy::prelude::*;

use super::{
    command::{Command, Context, Menu},
    form::{Block, Control, Form, TableCell},
    items::BAR,
    overlay::{OpenMenu, Overlay},
    style::Style,
    widgets::without_letter,
};
use crate::{
    actions::Action,
    schedule::Step,
    speech::{Container, Focus, Part, PartRole, SpokenMenus},
    texts::Msg,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Step::Draw));
}

fn describe(overlay: Res<Overlay>, context: Context, mut spoken: ResMut<SpokenMenus>) {
    spoken.0 = match &overlay.dialog {
        Some(open) => {
            Some(dialog(&context.form(&open.dialog, Style::new(&context, &overlay)), open.cursor.focused, &context))
        }
        None => menu(&overlay.menus, &context),
    };
}

fn menu(menus: &[OpenMenu], context: &Context) -> Option<Focus> {
    let (open, texts) = (menus.last()?, &context.texts);
    let name = match (menus, open.menu) {
        ([parent, _], _) => context.items(parent.menu).swap_remove(parent.highlighted?).label,
        (_, Menu::Region(region)) => {
            texts.say(Msg::SpeechRegion.phrase().number("columns", region.columns()).number("rows", region.rows()))
        }
        (_, menu) => texts.say(BAR.iter().find(|title| title.menu == menu)?.name),
    };
    let item = open.highlighted.map(|index| {
        let item = context.items(open.menu).swap_remove(index);
        let states = [
            (item.is_ticked, Msg::SpeechTicked),
            (item.command.is_none(), Msg::SpeechUnavailable),
            (matches!(item.command, Some(Command::Submenu(_))), Msg::SpeechSubmenu),
        ];
        let states = states.into_iter().filter(|&(holds, _)| holds).map(|(_, state)| texts.say(state));
        let words = [without_letter(&item.label)].into_iter().chain(states).chain([item.shortcut]);
        Part { role: PartRole::Item, place: index, text: texts.list(words) }
    });
    Some(Focus { container: Container::Menu, title: without_letter(&name), part: item })
}

fn dialog(form: &Form, focused: usize, context: &Context) -> Focus {
    let (texts, focused) = (&context.texts, focused.min(form.controls.len() - 1));
    let (role, own) = match &form.controls[focused] {
        Control::Field(text) => (PartRole::Field, text),
        Control::Button { label, .. } => (PartRole::Button, label),
    };
    // A row with buttons is read at those. The rest is read once, with the title.
    let (mut lines, mut text) = (vec![form.title.clone()], own.clone());
    for block in &form.blocks {
        match block {
            Block::Text(words) | Block::Note(words) | Block::Complaint(words) => lines.push(words.clone()),
            Block::Charts(charts) => lines.extend(charts.iter().map(|chart| chart.caption.clone())),
            Block::Fields(fields) => {
                if let Some(field) = fields.iter().find(|field| field.control == focused) {
                    text = texts.list([field.label.clone(), own.clone()]);
                }
            }
            Block::Pager { caption, previous, next } => {
                lines.push(caption.clone());
                for (control, name) in [(previous, Msg::SpeechPreviousPage), (next, Msg::SpeechNextPage)] {
                    if *control == focused {
                        text = texts.say(name);
                    }
                }
            }
            Block::Table(rows) => {
                for cells in rows.iter().map(|row| &row.cells) {
                    let words = texts.list(cells.iter().filter_map(TableCell::words).map(str::to_owned));
                    if cells.contains(&TableCell::Control(focused)) {
                        let is_sign = matches!(
                            form.controls[focused],
                            Control::Button { command: Command::Do(Action::WatchStored(_)), .. }
                        );
                        text = texts.list([words, if is_sign { texts.say(Msg::UsageReview) } else { own.clone() }]);
                    } else if cells.iter().all(|cell| cell.words().is_some()) {
                        lines.push(words);
                    }
                }
            }
            Block::Choices(_) | Block::Keys(_) => {}
        }
    }
    Focus { container: Container::Dialog, title: lines.join("\n"), part: Some(Part { role, place: focused, text }) }
}
