export function Gallery({ onClose }: { onClose: () => void }) {
  return <button onClick={onClose}>×</button>;
}
