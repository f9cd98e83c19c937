//! Draws the open menus.

use bevy::prelude::*;

use super::{
    keymap::Keys,
    overlay::{OpenMenu, Overlay},
    style::{Style, Styles},
    targets::{Excess, Target, Targets},
    widgets::{shadow, spawn_name, spawn_scroller, under_bar},
};
use crate::{
    app::{Alarm, AppSystems},
    drawing::{Redrawn, label},
    locale::Texts,
};

const PADDING: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_menu::<0>, draw_menu::<1>).in_set(AppSystems::Draw));
}

#[derive(PartialEq)]
struct DrawnMenu {
    open: OpenMenu,
    style: Style,
    excess: Option<Excess>,
    /// Where its top left corner goes if there is room, measured from under the bar.
    anchor: Vec2,
}

fn draw_menu<const DEPTH: usize>(
    overlay: Res<Overlay>,
    (styles, texts, keys): (Styles, Res<Texts>, Keys),
    targets: Targets,
    mut drawn: Redrawn<DrawnMenu>,
    mut alarm: ResMut<Alarm>,
) {
    let list = overlay.menus.get(DEPTH).map(|open| {
        let (style, scale) = (styles.of_overlay(), styles.room.scale);
        let anchor = match overlay.menus[0].highlighted.filter(|_| DEPTH > 0) {
            None if let Some(popup) = &overlay.popup => {
                Some((popup.corner.as_vec2() / scale - Vec2::Y * style.bar).max(Vec2::ZERO))
            }
            None => targets.area(Target::Title(open.menu)).map(|title| Vec2::X * title.min.x / scale),
            Some(index) => targets
                .area(Target::Item { depth: 0, index })
                .map(|item| Vec2::new(item.max.x, item.min.y) / scale - Vec2::Y * (style.bar + PADDING + 1.0)),
        };
        DrawnMenu {
            open: open.clone(),
            style,
            excess: targets.excess(Target::List { depth: DEPTH }),
            anchor: anchor.unwrap_or_default(),
        }
    });
    // The anchor and the excess come from the last layout, which this one may outdate.
    if drawn.show(list, |list, root| spawn_list(root, list, DEPTH, &texts, &keys)) {
        alarm.wake_at_once();
    }
}

/// Two shrinking spacers push the list to its anchor, as far as the window has room.
fn spawn_list(root: &mut EntityCommands, list: &DrawnMenu, depth: usize, texts: &Texts, keys: &Keys) {
    let column = Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() };
    let sheet = Node {
        padding: UiRect::all(px(PADDING)),
        border: UiRect::all(px(1)),
        max_height: px(list.style.room.y),
        border_radius: list.style.corners(),
        ..column.clone()
    };
    root.insert((under_bar(list.style), GlobalZIndex(4 + depth as i32))).with_children(|root| {
        root.spawn(Node { width: px(list.anchor.x), ..default() });
        root.spawn(column).with_children(|column| {
            column.spawn(Node { height: px(list.anchor.y), ..default() });
            column
                .spawn((
                    Target::List { depth },
                    sheet,
                    BackgroundColor(list.style.palette.paper),
                    BorderColor::all(list.style.palette.rule),
                    shadow(),
                ))
                .with_children(|sheet| {
                    spawn_scroller(sheet, Target::List { depth }, list.open.scroll, list.excess, list.style, |rows| {
                        (0..list.open.items.len()).for_each(|index| spawn_item(rows, list, depth, index, texts, keys));
                    });
                });
        });
    });
}

fn spawn_item(
    sheet: &mut ChildSpawnerCommands,
    list: &DrawnMenu,
    depth: usize,
    index: usize,
    texts: &Texts,
    keys: &Keys,
) {
    let (item, style) = (&list.open.items[index], list.style);
    let is_highlighted = list.open.highlighted == Some(index);
    if item.starts_group {
        sheet.spawn((
            Node { height: px(1), margin: UiRect::axes(px(1), px(3)), ..default() },
            BackgroundColor(list.style.palette.rule),
        ));
    }
    let ink = match item.response {
        None if !is_highlighted => list.style.palette.disabled,
        None => list.style.palette.on_selection.with_alpha(0.55),
        Some(_) if is_highlighted => list.style.palette.on_selection,
        Some(_) => list.style.palette.ink,
    };
    let hint = match item.shortcut_name(keys) {
        _ if item.opens_submenu() => "›".into(),
        Some(shortcut) if !style.is_for_finger => texts.say(shortcut),
        _ => String::new(),
    };
    let row = Node {
        height: px(style.row),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(0.7 * style.palette.corner)),
        ..default()
    };
    let ground = BackgroundColor(if is_highlighted { list.style.palette.selection } else { Color::NONE });
    sheet.spawn((Target::Item { depth, index }, row, ground)).with_children(|row| {
        let tick = Node { width: px(22), justify_content: JustifyContent::Center, ..default() };
        row.spawn((tick, children![label(if item.is_ticked { "✓" } else { "" }, style.text, ink)]));
        spawn_name(row, &texts.say(item.label.clone()), style, ink);
        row.spawn(Node { flex_grow: 1.0, min_width: px(16), ..default() });
        row.spawn((label(hint, style.text, ink), Node { margin: UiRect::right(px(8)), ..default() }));
    });
}
