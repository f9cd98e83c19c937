//! Draws the menu bar, with the switch that swaps opening and flagging.

use bevy::prelude::*;

use super::{
    command::{Context, Menu},
    items::BAR,
    overlay::Overlay,
    style::Style,
    targets::Target,
    widgets::spawn_name,
};
use crate::{
    schedule::Step,
    texts::Msg,
    theme::{Sign, Tile},
    view::{Geometry, Redrawn, Sheet, label},
};

// Widths of the bar, in multiples of its text's size.
/// Under this, the switch is only a flag.
const WIDE: f32 = 25.0;
/// Under this, the titles close up and leave the switch to the Options menu.
const NARROW: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_bar.in_set(Step::Draw));
}

#[derive(PartialEq)]
struct Bar {
    style: Style,
    names: [String; BAR.len()],
    open: Option<Menu>,
    /// The switch stays over the game while the window grows for a menu.
    width: f32,
    flag_mode: bool,
    /// Of opening and of flagging.
    modes: [String; 2],
    icon_size: f32,
}

fn draw_bar(
    overlay: Res<Overlay>,
    context: Context,
    geometry: Res<Geometry>,
    mut sheet: Sheet,
    mut drawn: Redrawn<Bar>,
) {
    let screen = &context.screen;
    let bar = Bar {
        style: Style::fixed(&context),
        names: BAR.map(|title| context.texts.say(title.name)),
        open: overlay.menus.first().map(|open| open.menu),
        width: screen.width_of(&geometry) as f32 / screen.scale,
        flag_mode: context.settings.flag_mode,
        modes: [Msg::SwitchOpen, Msg::SwitchFlag].map(|name| context.texts.say(name)),
        icon_size: 16.0 * screen.scale.floor().max(1.0) / screen.scale,
    };
    drawn.show(Some(bar), |bar, root| {
        let strip = Node { width: percent(100), height: px(bar.style.bar), ..default() };
        root.insert((Target::Bar, strip, BackgroundColor(bar.style.palette.panel), GlobalZIndex(2))).with_children(
            |strip| {
                strip.spawn(Node { width: px(bar.width), ..default() }).with_children(|row| {
                    bar.spawn_titles(row);
                    if !bar.is_narrow() {
                        bar.spawn_switch(
                            row,
                            sheet.image(Sign::Tile(Tile::Flag), IVec2::splat((bar.icon_size * screen.scale) as i32)),
                        );
                    }
                });
            },
        );
    });
}

impl Bar {
    fn is_narrow(&self) -> bool {
        self.width < NARROW * self.style.text
    }

    fn cell(&self) -> Node {
        let padding = UiRect::horizontal(px(if self.is_narrow() {
            3
        } else if self.style.is_for_finger {
            9
        } else {
            5
        }));
        Node { padding, align_items: AlignItems::Center, ..default() }
    }

    fn spawn_titles(&self, row: &mut ChildSpawnerCommands) {
        let style = Style { text: self.style.text - f32::from(self.is_narrow()), ..self.style };
        for (title, name) in BAR.iter().zip(&self.names) {
            let (ink, ground) = if self.open == Some(title.menu) {
                (self.style.palette.on_selection, self.style.palette.selection)
            } else {
                (self.style.palette.ink, Color::NONE)
            };
            row.spawn((Target::Title(title.menu), self.cell(), BackgroundColor(ground)))
                .with_children(|title| spawn_name(title, name, style, ink));
        }
    }

    fn spawn_switch(&self, row: &mut ChildSpawnerCommands, flag: Handle<Image>) {
        let inset = px(if self.style.is_for_finger { 5 } else { 2 });
        let outer = Node { margin: UiRect::left(auto()), padding: UiRect::all(inset), ..default() };
        let colours = |is_on| {
            if is_on {
                (self.style.palette.on_selection, self.style.palette.selection)
            } else {
                (self.style.palette.faint_ink, self.style.palette.paper)
            }
        };
        row.spawn((Target::Switch, outer)).with_children(|outer| {
            let outline = Node { border: UiRect::all(px(1)), ..default() };
            outer.spawn((outline, BorderColor::all(self.style.palette.rule))).with_children(|switch| {
                if self.width < WIDE * self.style.text {
                    let icon = Node { width: px(self.icon_size), height: px(self.icon_size), ..default() };
                    let seat = Node { padding: UiRect::horizontal(px(2)), ..self.cell() };
                    let flag = children![(icon, ImageNode::new(flag))];
                    switch.spawn((seat, BackgroundColor(colours(self.flag_mode).1), flag));
                    return;
                }
                for (name, is_on) in self.modes.iter().zip([!self.flag_mode, self.flag_mode]) {
                    let (ink, ground) = colours(is_on);
                    let name = children![label(name.clone(), self.style.text - 1.0, ink)];
                    switch.spawn((self.cell(), BackgroundColor(ground), name));
                }
            });
        });
    }
}
