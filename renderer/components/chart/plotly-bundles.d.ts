declare module 'plotly.js/dist/*.min.js' {
  const plotly: unknown;
  export default plotly;
}
