export function DebugPanel() {
  return <div />;
}
