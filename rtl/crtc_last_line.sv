// What types 0, 1 and 2 decide about a line before it ends, and hold to whatever is then written.
module crtc_last_line (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic       wrote_r4_i,
  input  logic       wrote_r9_i,
  input  logic       r5_zero_i,
  input  logic [7:0] c0_q_i,
  input  logic       line_end_i,
  input  logic       end_put_off_i,
  input  logic       frame_end_i,
  input  logic       was_in_hsync_q_i,
  input  logic       in_hsync_i,
  input  logic       in_hsync_d_i,
  input  logic       match_i,        // C4=R4 and C9=R9
  input  logic       match_d_i,
  input  logic       c9_meets_r5_i,  // C9+1=R5
  input  logic       frozen_q_i,
  input  logic       in_adjust_q_i,
  input  logic       adjusts_i,      // the adjust starts
  output logic       last_line_o,
  output logic       armed_o         // type 0: an adjust is due. In the adjust: this is its spare line
);
  logic last_line_q, armed_q, matched_in_hsync_d, matched_in_hsync_q, first_line_lock, first_line_lock_q;

  always_comb begin
    last_line_o        = last_line_q;
    armed_o            = armed_q;
    matched_in_hsync_d = matched_in_hsync_q;
    first_line_lock    = first_line_lock_q;
    case (type_i)
      cpc_pkg::Hd6845s:
        if (c0_q_i <= 8'd2 && !frozen_q_i) begin
          if (in_adjust_q_i) begin
            // Only the first three characters can lengthen the adjust (11.3.1).
            last_line_o = c9_meets_r5_i;
          end else if (c0_q_i == 8'd2) begin
            // R5=0 calls the adjust off (13.2.1).
            armed_o = armed_q && !(last_line_q && r5_zero_i);
          end else if (last_line_q || !armed_q) begin
            // A last line arms an adjust. Breaking the match at C0=1 leaves that armed for good (12.2).
            armed_o     = armed_q || match_i;
            last_line_o = match_i;
          end
        end
      // Type 1 has begun to end the frame when R0 moves the line's end (13.7.1.2).
      cpc_pkg::Um6845r: if (end_put_off_i && match_i && r5_zero_i) last_line_o = 1'b1;
      cpc_pkg::Mc6845: begin
        // A frame's first line is deaf to writes, until an HSYNC ends without the match (12.4.1).
        if (in_hsync_i) matched_in_hsync_d = match_i;
        else if (was_in_hsync_q_i && !matched_in_hsync_q) first_line_lock = 1'b0;
        // The test at C0=0 sees a new R4, but not a new R9. Any other write can only set the latch.
        if (wrote_r4_i && c0_q_i == 8'd0) last_line_o = match_i && !in_hsync_i && !matched_in_hsync_q;
        if ((wrote_r4_i || wrote_r9_i) && match_i && !in_hsync_i && !first_line_lock) last_line_o = 1'b1;
      end
      default: ;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      last_line_q        <= 1'b0;
      armed_q            <= 1'b0;
      matched_in_hsync_q <= 1'b0;
      first_line_lock_q  <= 1'b0;
    end else if (char_en_i) begin
      last_line_q <= last_line_o && !line_end_i && !adjusts_i;
      armed_q     <= armed_o && !frame_end_i;
      if (type_i == cpc_pkg::Mc6845) {matched_in_hsync_q, first_line_lock_q} <= {matched_in_hsync_d, first_line_lock};
      // A line that never reached C0=2 could not call the adjust off, and gains a line though R5 is 0 (13.2.5).
      if (adjusts_i) armed_q <= armed_o && line_end_i && c0_q_i == 8'd1 && match_i && r5_zero_i;
      if (type_i == cpc_pkg::Mc6845 && line_end_i) begin
        // Two last lines cannot run on, and HSYNC hides one (12.4.1, 15.6).
        last_line_q       <= match_d_i && !in_hsync_d_i && !matched_in_hsync_d;
        first_line_lock_q <= frame_end_i;
      end
    end
  end
endmodule
