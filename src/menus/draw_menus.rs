//! Draws the menu bar and the open menus.

use bevy::{prelude::*, text::Underline};

use super::{
    command::{Command, Context, Menu},
    items::{BAR, Item, Shortcut},
    overlay::Overlay,
    style::*,
    targets::{Target, Targets},
};
use crate::{
    clock::Alarm,
    schedule::Step,
    view::{Redrawn, label},
};

const ROW_HEIGHT: f32 = 23.0;
const PADDING: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_bar, draw_menu::<0>, draw_menu::<1>).in_set(Step::Draw));
}

#[derive(PartialEq)]
struct Bar {
    height: f32,
    names: [String; BAR.len()],
    open: Option<Menu>,
}

fn draw_bar(overlay: Res<Overlay>, context: Context, mut drawn: Redrawn<Bar>) {
    let bar = Bar {
        height: bar_height(&context.screen),
        names: BAR.map(|title| context.texts.say(title.name)),
        open: overlay.menus.first().map(|open| open.menu),
    };
    drawn.show(Some(bar), |bar, root| {
        let strip = Node { width: percent(100), height: px(bar.height), ..default() };
        root.insert((Target::Bar, strip, BackgroundColor(PANEL), GlobalZIndex(2))).with_children(|strip| {
            for (title, name) in BAR.iter().zip(&bar.names) {
                let (ink, ground) = if bar.open == Some(title.menu) { (PAPER, SELECTION) } else { (INK, Color::NONE) };
                let node = Node { padding: UiRect::horizontal(px(5)), align_items: AlignItems::Center, ..default() };
                strip
                    .spawn((Target::Title(title.menu), node, BackgroundColor(ground)))
                    .with_children(|title| spawn_name(title, name, ink));
            }
        });
    });
}

#[derive(PartialEq)]
struct List {
    items: Vec<Item>,
    highlighted: Option<usize>,
    bar_height: f32,
    /// Where its top left corner goes if there is room, measured from under the bar.
    anchor: Vec2,
}

fn draw_menu<const DEPTH: usize>(
    overlay: Res<Overlay>,
    context: Context,
    targets: Targets,
    mut drawn: Redrawn<List>,
    mut alarm: ResMut<Alarm>,
) {
    let list = overlay.menus.get(DEPTH).map(|open| {
        let bar_height = bar_height(&context.screen);
        let scale = context.screen.scale;
        let anchor = match overlay.menus[0].highlighted.filter(|_| DEPTH > 0) {
            None => targets.area(Target::Title(open.menu)).map(|title| Vec2::X * title.min.x / scale),
            Some(index) => targets
                .area(Target::Item { depth: 0, index })
                .map(|item| Vec2::new(item.max.x, item.min.y) / scale - Vec2::Y * (bar_height + PADDING + 1.0)),
        };
        let items = context.items(open.menu);
        List { items, highlighted: open.highlighted, bar_height, anchor: anchor.unwrap_or_default() }
    });
    // The anchor comes from the last layout, which this one may outdate.
    if drawn.show(list, |list, root| spawn_list(root, list, DEPTH)) {
        alarm.wake_at_once();
    }
}

/// Two shrinking spacers push the list to its anchor, as far as the window has room.
fn spawn_list(root: &mut EntityCommands, list: &List, depth: usize) {
    let column = Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() };
    let sheet = Node { padding: UiRect::all(px(PADDING)), border: UiRect::all(px(1)), ..column.clone() };
    root.insert((under_bar(list.bar_height), GlobalZIndex(3 + depth as i32))).with_children(|root| {
        root.spawn(Node { width: px(list.anchor.x), ..default() });
        root.spawn(column).with_children(|column| {
            column.spawn(Node { height: px(list.anchor.y), ..default() });
            column
                .spawn((Target::List { depth }, sheet, BackgroundColor(PAPER), BorderColor::all(RULE), shadow()))
                .with_children(|sheet| {
                    for (index, item) in list.items.iter().enumerate() {
                        spawn_item(sheet, item, Target::Item { depth, index }, list.highlighted == Some(index));
                    }
                });
        });
    });
}

fn spawn_item(sheet: &mut ChildSpawnerCommands, item: &Item, target: Target, is_highlighted: bool) {
    if item.starts_group {
        sheet.spawn((Node { height: px(1), margin: UiRect::axes(px(1), px(3)), ..default() }, BackgroundColor(RULE)));
    }
    let ink = match item.command {
        None => RULE,
        Some(_) if is_highlighted => PAPER,
        Some(_) => INK,
    };
    let hint = match (&item.command, item.shortcuts.first()) {
        (Some(Command::Submenu(_)), _) => "›".to_owned(),
        (_, Some(Shortcut::Function(key))) => format!("{key:?}"),
        (_, Some(Shortcut::Character(character))) => character.to_uppercase().to_string(),
        (_, None) => String::new(),
    };
    let row = Node { height: px(ROW_HEIGHT), align_items: AlignItems::Center, ..default() };
    let ground = BackgroundColor(if is_highlighted { SELECTION } else { Color::NONE });
    sheet.spawn((target, row, ground)).with_children(|row| {
        let tick = Node { width: px(22), justify_content: JustifyContent::Center, ..default() };
        row.spawn((tick, children![label(if item.is_ticked { "✓" } else { "" }, TEXT_SIZE, ink)]));
        spawn_name(row, &item.label, ink);
        row.spawn(Node { flex_grow: 1.0, min_width: px(16), ..default() });
        row.spawn((label(hint, TEXT_SIZE, ink), Node { margin: UiRect::right(px(8)), ..default() }));
    });
}

/// One line of text, with the letter after `&` underlined.
fn spawn_name(parent: &mut ChildSpawnerCommands, name: &str, ink: Color) {
    let (before, marked) = name.split_once('&').unwrap_or((name, ""));
    let (letter, after) = marked.split_at(marked.chars().next().map_or(0, char::len_utf8));
    let span = |text: &str| (TextSpan::new(text), TextFont::from_font_size(TEXT_SIZE), TextColor(ink));
    parent.spawn((
        label(before, TEXT_SIZE, ink),
        TextLayout { linebreak: LineBreak::NoWrap, ..default() },
        children![(span(letter), Underline), span(after)],
    ));
}
