import { getSignInOptions, signInWithPassword, signUp } from "@howdah/protocol/accounts";
import { maxFullNameLength, userNamePattern } from "@howdah/protocol/classes";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { call } from "../../api/client.ts";
import { useSession } from "../../api/session.ts";
import { connectSocket } from "../../api/socket.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorState, Loading, Notice } from "../../ui/feedback.tsx";
import { Checkbox, TextField } from "../../ui/fields.tsx";
import { keepUnsavedWork, reloadWithDrafts } from "../../workbench/leaving.ts";
import { discardDrafts } from "../viewer/draft-store.ts";
import { watchSignOuts } from "../viewer/other-tabs.ts";
import { Entrance, EntranceForm } from "./entrance.tsx";
import { invitedCode } from "./invitation.ts";
import { NewPasswordFields } from "./password-forms.tsx";
import { t } from "./strings.ts";
import { tidyId } from "./tidy-id.ts";

export function SignedOut(): ReactNode {
  const options = useQuery({ queryKey: ["sign-in-options"], queryFn: () => call(getSignInOptions, {}) });
  const linkError = useSession(({ user, signInError }) => (user ? undefined : signInError));
  const [wantsToJoin, setWantsToJoin] = useState(invitedCode !== undefined && !useSession.getState().user);
  // A page that opens signed out starts no feature, and may still have an earlier page's typing.
  useEffect(() => watchSignOuts(discardDrafts), []);
  if (options.isPending) return <Loading />;
  if (options.error) return <ErrorState error={options.error} onRetry={options.refetch} />;
  const { hasPasswords, hasClassCodes } = options.data;

  if (wantsToJoin) {
    return (
      <Entrance title={t("joinTitle")}>
        <JoinForm />
        <Button onPress={() => setWantsToJoin(false)}>{t("haveAccount")}</Button>
      </Entrance>
    );
  }
  const isForOnePerson = !hasPasswords && !hasClassCodes;
  const ownerHint = (
    <div className="muted">
      {t("ownerHint")}
      <pre>howdah login-link</pre>
    </div>
  );
  return (
    <Entrance title={t(isForOnePerson ? "linkTitle" : "signIn")}>
      {linkError && <Notice tone="danger">{linkError}</Notice>}
      {isForOnePerson ? (
        <>
          <p>{t("linkHint")}</p>
          {ownerHint}
        </>
      ) : (
        <>
          <SignInForm />
          {hasClassCodes && <Button onPress={() => setWantsToJoin(true)}>{t("joinWithCode")}</Button>}
          <p className="muted small">{t("forgot")}</p>
          <details className="muted small" open={linkError !== undefined}>
            <summary>{t("ownerQuestion")}</summary>
            {ownerHint}
          </details>
        </>
      )}
    </Entrance>
  );
}

function SignInForm(): ReactNode {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [stays, setStays] = useState(false);
  async function submit(): Promise<void> {
    const { id } = await call(signInWithPassword, { body: { name, password, stays } });
    if (id === useSession.getState().user?.id && !keepUnsavedWork()) {
      // Only this page has the typing, so it carries on.
      useSession.setState({ isSignedOut: false });
      connectSocket();
      return;
    }
    // A new page, so that nothing of whoever sat here before is left in memory.
    reloadWithDrafts();
  }
  return (
    <EntranceForm submitLabel={t("signIn")} onSubmit={submit}>
      <TextField
        label={t("id")}
        description={t("idHint")}
        autoComplete="username"
        value={name}
        onChange={setName}
        isRequired
        autoFocus
      />
      <TextField
        label={t("password")}
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
        isRequired
      />
      <Checkbox label={t("stays")} value={stays} onChange={setStays} />
    </EntranceForm>
  );
}

function JoinForm(): ReactNode {
  const [code, setCode] = useState(invitedCode ?? "");
  const [name, setName] = useState("");
  const [fullName, setFullName] = useState("");
  const [password, setPassword] = useState("");
  async function submit(): Promise<void> {
    await call(signUp, { body: { code, name: tidyId(name), fullName, password } });
    location.assign("/");
  }
  return (
    <EntranceForm submitLabel={t("join")} onSubmit={submit}>
      <TextField
        label={t("classCode")}
        value={code}
        onChange={setCode}
        isCode
        isRequired
        autoFocus={!invitedCode}
      />
      <TextField
        label={t("studentId")}
        autoComplete="username"
        value={name}
        onChange={setName}
        validate={(typed) => (typed === "" || userNamePattern.test(tidyId(typed)) ? null : t("idRule"))}
        isRequired
        autoFocus={Boolean(invitedCode)}
      />
      <TextField
        label={t("fullName")}
        value={fullName}
        onChange={setFullName}
        maxLength={maxFullNameLength}
        isRequired
      />
      <NewPasswordFields isForJoining value={password} onChange={setPassword} />
    </EntranceForm>
  );
}
