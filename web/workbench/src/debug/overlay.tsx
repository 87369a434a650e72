export function DebugOverlay() {
  return <div />;
}
