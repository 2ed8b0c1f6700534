export default function EmptyPage(): null {
  return null;
}
