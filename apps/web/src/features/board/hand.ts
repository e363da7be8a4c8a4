import { myHandTopic, setMyHand } from "@howdah/protocol/board";
import { create } from "zustand";
import { call } from "../../api/client.ts";
import { subscribe } from "../../api/socket.ts";

/** `place` is null while the hand is down, and missing for anyone who is not a student. */
export const useHand = create((): { place?: number | null } => ({}));

export function followHand(): () => void {
  const { close } = subscribe(myHandTopic, { params: () => ({}), onEvent: (hand) => useHand.setState(hand) });
  return () => {
    close();
    useHand.setState({ place: undefined });
  };
}

export function setHand(isRaised: boolean): Promise<void> {
  return call(setMyHand, { body: { isRaised } });
}
