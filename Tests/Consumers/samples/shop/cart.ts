// Orders over this amount ship free.
const FREE_SHIPPING = 50;

export function shipping(cart: Cart): string {
  const isLocal = /^\d{5}$/.test(cart.postcode);
  return cart.total > FREE_SHIPPING && isLocal ? "free" : `${cart.fee} EUR`;
}
