export function FramePanel() {
  return <div />;
}
