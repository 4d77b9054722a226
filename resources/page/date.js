// The year, the month from 0, the day, and the seconds since midnight.
function date() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth(), now.getDate(), (now - new Date(now).setHours(0, 0, 0, 0)) / 1000];
}
