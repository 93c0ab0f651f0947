import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const small = { defaultProps: { size: 'xs' } };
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
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Drawer: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Notification: {
      defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } },
      styles: { description: { color: 'var(--mantine-color-text)' } },
    },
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

/** Mantine's own dimmed text and placeholders fall short of WCAG AA contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c6670',
    '--mantine-color-placeholder': '#6c757d',
    '--mantine-color-cyan-light': '#e0f3f6',
    '--mantine-color-cyan-light-hover': '#d0ecf1',
    '--canvas': '#f6f7f9',
  },
  dark: {
    '--mantine-color-dimmed': '#a6a7ab',
    '--mantine-color-placeholder': '#9a9ba0',
    '--canvas': '#1b1b1d',
  },
});
