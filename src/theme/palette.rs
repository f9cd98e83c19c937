//! The colours of the frame, the menus, the dialogs and the charts.

use bevy::prelude::*;

#[derive(PartialEq)]
pub(crate) struct Palette {
    /// The ground of the game.
    pub frame: Color,
    /// What lies around the frame in a page or a large window.
    pub page: Color,
    /// What lies under the dock of a window that has the size of the game.
    pub dock: Color,
    /// The ground of the menu bar and of dialogs.
    pub panel: Color,
    /// The ground of menus, fields and charts.
    pub paper: Color,
    pub card: Color,
    pub card_edge: Color,
    pub ink: Color,
    pub faint_ink: Color,
    pub disabled: Color,
    pub praise: Color,
    /// The colour of the words for a new record.
    pub gold: Color,
    pub heading: Color,
    pub complaint: Color,
    pub rule: Color,
    /// The colour of a chosen item, of the focus and of the bars of charts.
    pub selection: Color,
    pub on_selection: Color,
    pub caption: Color,
    pub on_caption: Color,
    pub close_box: Color,
    pub field_edge: Color,
    pub button: Color,
    pub button_hovered: Color,
    pub button_pressed: Color,
    pub button_edge: Color,
    /// The ground of a button in the tool strip.
    pub tool: Color,
    /// The ground of a main button, and of one that is on.
    pub accent: Color,
    pub on_accent: Color,
    /// The colours of the rings on a proof's numbers, in the order of `Ring`.
    pub rings: [Color; 4],
    /// The rounding of panels, in logical pixels.
    pub corner: f32,
}

pub(super) const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub(super) static CLASSIC: Palette = Palette {
    frame: rgb(0xC0C0C0),
    page: rgb(0x3A6EA5),
    panel: rgb(0xECE9D8),
    paper: rgb(0xFFFFFF),
    dock: rgb(0xECE9D8),
    card: rgb(0xFFFFE1),
    card_edge: rgb(0x716F64),
    praise: rgb(0x006410),
    gold: rgb(0x8A5200),
    ink: rgb(0x000000),
    faint_ink: rgb(0x403E38),
    disabled: rgb(0xACA899),
    heading: rgb(0x003C9C),
    complaint: rgb(0xB00000),
    rule: rgb(0xACA899),
    selection: rgb(0x316AC5),
    on_selection: rgb(0xFFFFFF),
    caption: rgb(0x0A58E0),
    on_caption: rgb(0xFFFFFF),
    close_box: rgb(0xD84828),
    field_edge: rgb(0x7F9DB9),
    button: rgb(0xF7F6F0),
    button_hovered: rgb(0xFFF0CF),
    button_pressed: rgb(0xD8D5C8),
    button_edge: rgb(0x003C74),
    tool: rgb(0xF7F6F0),
    accent: rgb(0xC1D2EE),
    on_accent: rgb(0x000000),
    rings: [rgb(0x0060E0), rgb(0xD85A00), rgb(0x9010D0), rgb(0x007A66)],
    corner: 0.0,
};

pub(super) static LIGHT: Palette = Palette {
    frame: rgb(0xE9EEF6),
    page: rgb(0xE9EEF6),
    dock: rgb(0xE9EEF6),
    panel: rgb(0xFFFFFF),
    paper: rgb(0xFFFFFF),
    card: rgb(0xFFFFFF),
    card_edge: rgb(0xDAE1EC),
    ink: rgb(0x141A29),
    faint_ink: rgb(0x4E5870),
    disabled: rgb(0x9AA3B5),
    praise: rgb(0x147234),
    gold: rgb(0x9A5C00),
    heading: rgb(0x1A55B8),
    complaint: rgb(0xB3121C),
    rule: rgb(0xD3DAE6),
    selection: rgb(0x2358CC),
    on_selection: rgb(0xFFFFFF),
    caption: rgb(0xFFFFFF),
    on_caption: rgb(0x141A29),
    close_box: rgb(0xFFFFFF),
    field_edge: rgb(0x8790A3),
    button: rgb(0xE9EEF6),
    button_hovered: rgb(0xD9E3F5),
    button_pressed: rgb(0xC4D2EC),
    button_edge: Color::NONE,
    tool: rgb(0xFFFFFF),
    accent: rgb(0x2358CC),
    on_accent: rgb(0xFFFFFF),
    rings: [rgb(0x0087B8), rgb(0xD86A00), rgb(0xB030C0), rgb(0x00875A)],
    corner: 10.0,
};

pub(super) static DARK: Palette = Palette {
    frame: rgb(0x12161E),
    page: rgb(0x12161E),
    dock: rgb(0x12161E),
    panel: rgb(0x1E2431),
    paper: rgb(0x272F3F),
    card: rgb(0x1E2431),
    card_edge: rgb(0x2A3243),
    ink: rgb(0xF2F4F8),
    faint_ink: rgb(0xA9B3C6),
    disabled: rgb(0x646E82),
    praise: rgb(0x6FDD92),
    gold: rgb(0xFFD45C),
    heading: rgb(0x8FC0FF),
    complaint: rgb(0xFF9A9A),
    rule: rgb(0x3A4458),
    selection: rgb(0x72A9FF),
    on_selection: rgb(0x0C1220),
    caption: rgb(0x1E2431),
    on_caption: rgb(0xF2F4F8),
    close_box: rgb(0x1E2431),
    field_edge: rgb(0x7C869C),
    button: rgb(0x30394C),
    button_hovered: rgb(0x3E4A62),
    button_pressed: rgb(0x161B25),
    button_edge: Color::NONE,
    tool: rgb(0x212838),
    accent: rgb(0x72A9FF),
    on_accent: rgb(0x0C1220),
    rings: [rgb(0x3ED8E8), rgb(0xFFB43C), rgb(0xF08CFF), rgb(0x6BE89A)],
    corner: 10.0,
};

pub(super) static CONTRAST: Palette = Palette {
    frame: rgb(0x000000),
    page: rgb(0x000000),
    panel: rgb(0x000000),
    paper: rgb(0x000000),
    dock: rgb(0x000000),
    card: rgb(0x000000),
    card_edge: rgb(0xFFFFFF),
    praise: rgb(0x50FF70),
    gold: rgb(0xFFE600),
    ink: rgb(0xFFFFFF),
    faint_ink: rgb(0xFFFFFF),
    disabled: rgb(0x8C8C8C),
    heading: rgb(0x00FFFF),
    complaint: rgb(0xFF9090),
    rule: rgb(0xFFFFFF),
    selection: rgb(0xFFE600),
    on_selection: rgb(0x000000),
    caption: rgb(0xFFFFFF),
    on_caption: rgb(0x000000),
    close_box: rgb(0xFFFFFF),
    field_edge: rgb(0xFFFFFF),
    button: rgb(0x000000),
    button_hovered: rgb(0x383838),
    button_pressed: rgb(0x555555),
    button_edge: rgb(0xFFFFFF),
    tool: rgb(0x000000),
    accent: rgb(0xFFE600),
    on_accent: rgb(0x000000),
    rings: [rgb(0x00FFFF), rgb(0xFFD000), rgb(0xFF80FF), rgb(0x50FF70)],
    corner: 4.0,
};

/// The ratio that WCAG 2 defines.
impl Palette {
    /// The ink of what matters least on this ground. It is as pale as small text may be.
    pub(crate) fn pale_ink(&self, ground: Color) -> Color {
        let steps = (0..100).map(|step| Color::from(self.ink.to_srgba().mix(&ground.to_srgba(), step as f32 / 100.0)));
        steps.take_while(|&ink| contrast(ink, ground) >= CONTRAST_OF_SMALL_TEXT).last().unwrap_or(self.ink)
    }
}

/// The least contrasts that the accessibility guidelines allow.
pub(super) const CONTRAST_OF_SMALL_TEXT: f32 = 4.5;
pub(super) const CONTRAST_OF_LARGE_TEXT: f32 = 3.0;

pub(super) fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|colour| colour.to_linear().luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_a_contrast_of_at_least_4_5() {
        assert_eq!(contrast(Color::BLACK, Color::WHITE).round(), 21.0);
        for palette in [&CLASSIC, &LIGHT, &DARK, &CONTRAST] {
            let mut pairs = vec![
                (palette.on_selection, palette.selection),
                (palette.on_caption, palette.caption),
                (palette.on_accent, palette.accent),
            ];
            for ink in
                [palette.ink, palette.faint_ink, palette.heading, palette.complaint, palette.praise, palette.gold]
            {
                pairs.extend([palette.panel, palette.paper, palette.card].map(|ground| (ink, ground)));
            }
            pairs.extend(
                [palette.tool, palette.button, palette.button_hovered, palette.button_pressed]
                    .map(|ground| (palette.ink, ground)),
            );
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
