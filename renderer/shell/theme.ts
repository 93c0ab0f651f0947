import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const small = { defaultProps: { size: 'xs' } };
const dialog = {
  defaultProps: { closeButtonProps: { 'aria-label': 'Close' } },
  styles: { title: { fontWeight: 600, fontSize: 16 } },
};
const INPUTS =
  'Autocomplete MultiSelect NativeSelect NumberInput Select TagsInput Textarea TextInput';
const CONTROLS = 'Button Checkbox Radio SegmentedControl Switch';

/** Quiet and dense. */
export const theme = createTheme({
  primaryColor: 'cyan',
  primaryShade: 9,
  defaultRadius: 'sm',
  fontSizes: { xs: '12px', sm: '13px', md: '14px', lg: '16px', xl: '18px' },
  headings: {
    fontWeight: '600',
    sizes: { h1: { fontSize: '18px' }, h2: { fontSize: '14px' }, h3: { fontSize: '13px' } },
  },
  components: {
    ...Object.fromEntries(`${INPUTS} ${CONTROLS}`.split(' ').map((name) => [name, small])),
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Badge: { defaultProps: { variant: 'light', tt: 'none', radius: 'sm' } },
    Menu: { defaultProps: { withInitialFocusPlaceholder: false } },
    Modal: dialog,
    Drawer: dialog,
    NavLink: { styles: { description: { opacity: 1 } } },
    Notification: {
      defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } },
      styles: { description: { color: 'var(--mantine-color-text)' } },
    },
    InputWrapper: { styles: { description: { fontSize: 11 } } },
    Table: { defaultProps: { fz: 'sm', verticalSpacing: 4, highlightOnHover: true } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
    Tooltip: {
      defaultProps: {
        multiline: true,
        maw: 340,
        fz: 'xs',
        events: { hover: true, focus: true, touch: true },
      },
    },
  },
});

/** Mantine's own dimmed text, placeholders, errors and badges fall short of WCAG AA contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c6670',
    '--mantine-color-placeholder': '#6c757d',
    '--mantine-color-cyan-light': '#e0f3f6',
    '--mantine-color-cyan-light-hover': '#d0ecf1',
    '--mantine-color-orange-light-color': '#9a3412',
    '--mantine-color-yellow-light-color': '#7a4f00',
    '--mantine-color-teal-light-color': '#066649',
    '--mantine-color-green-light-color': '#1b6630',
    '--mantine-color-red-light-color': '#a51d1d',
    '--mantine-color-error': '#c92a2a',
    '--canvas': '#f6f7f9',
  },
  dark: {
    '--mantine-color-dimmed': '#a6a7ab',
    '--mantine-color-placeholder': '#9a9ba0',
    '--mantine-color-error': '#ff8787',
    '--canvas': '#1b1b1d',
  },
});
