import { useEffect } from 'preact/hooks';
import { useLoad } from '../../frame/use-load.ts';

const SOONEST_CHECK_MS = 5000;

/** The server's date, and when it changes. The day's leaderboard knows both, in the app's time zone. */
export function useToday(kind: string): { date: string; endsAt: string } | undefined {
  const params = { path: { kind }, query: { period: 'day', limit: 1 } } as const;
  const { data, reload } = useLoad((api) => api.GET('/v1/{kind}/leaderboard', { params }), []);
  useEffect(() => {
    if (!data?.resetsAt) return undefined;
    // This clock may be ahead of the server's, and a sleeping device's timers stand still.
    const timer = setTimeout(reload, Math.max(SOONEST_CHECK_MS, Date.parse(data.resetsAt) - Date.now()));
    const reloadIfShown = (): void => (document.hidden ? undefined : reload());
    document.addEventListener('visibilitychange', reloadIfShown);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', reloadIfShown);
    };
  }, [data]);
  return data?.startsOn && data.resetsAt ? { date: data.startsOn, endsAt: data.resetsAt } : undefined;
}
