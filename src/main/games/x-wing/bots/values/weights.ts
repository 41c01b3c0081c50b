export const DANGER = {"runnerLoss":0.25,"pursuerLoss":0.2,"jam":0.85,"escort":0.55,"cover":2.2,"pursuit":1.35,"unseen":0.02,"turret":0.65,"margin":0.22,"spread":0.5,"strays":0.05,"shelter":0.58,"lastShot":1.6,"blocked":0.9,"lasts":0.35,"rejoins":1.3,"rejoiner":0.5,"fires":0.97,"crowding":0.25,"unpursued":0.2,"spare":0.03};
export const RUN = {"base":0.0,"danger":1.7,"floor":0.11};
export const FIGHT = { lead: 2, delay: 0.5, wear: 0.7, rounds: 6, slope: 2 };
