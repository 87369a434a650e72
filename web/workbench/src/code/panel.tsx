export function CodePanel() {
  return <div />;
}
